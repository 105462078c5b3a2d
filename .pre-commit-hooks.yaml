- id: dossier
  name: Validate and test the pack
  description: Checks what is staged. The first argument is the pack's folder, and any others go to `dossier validate`.
  entry: action/hook
  language: script
  args: [.]
  pass_filenames: false
  # A commit that only deletes a file can break a pack too.
  always_run: true
