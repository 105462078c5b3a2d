name: Dossier
description: Validates a pack, runs its scenarios, checks its balance targets, and reviews a pull request.
branding:
  icon: layers
  color: orange

inputs:
  pack:
    description: The pack's folder, from the root of the repository.
    default: .
  checks:
    description: Which of validate, test, balance and review to run. With none, it only puts dossier on the PATH.
    default: validate test balance review
  deny-warnings:
    description: Whether a warning fails the run.
    default: "false"
  token:
    description: What posts the review. It needs to write to pull requests.
    default: ${{ github.token }}

runs:
  using: composite
  steps:
    - name: Install Dossier
      shell: bash
      env:
        DOSSIER_RELEASES: ${{ env.DOSSIER_RELEASES || format('{0}/{1}/releases/download', github.server_url, github.action_repository) }}
      run: |
        program=$(bash "$GITHUB_ACTION_PATH/action/install")
        dirname "$program" >> "$GITHUB_PATH"
    - name: Check the pack
      shell: bash
      env:
        PACK: ${{ inputs.pack }}
        CHECKS: ${{ inputs.checks }}
        DENY_WARNINGS: ${{ inputs.deny-warnings }}
        PULL_REQUEST: ${{ github.event.pull_request.number }}
        BASE: ${{ github.event.pull_request.base.sha }}
        GH_TOKEN: ${{ inputs.token }}
      run: bash "$GITHUB_ACTION_PATH/action/check"
