// Dossier's runtime for Unity, Godot and any other .NET program. Put the C library, `dossier_c`, beside it.
// Frames, requests and saves are JSON, to be read with whichever library the project has.

using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Dossier
{
    /// <summary>A bundle, a save or a request that was refused. The message includes the remedy.</summary>
    public sealed class DossierException : Exception
    {
        public DossierException(string message) : base(message) { }
    }

    /// <summary>One bundle, from which any number of games can be played.</summary>
    public sealed class Runtime : IDisposable
    {
        readonly Native.RuntimeHandle handle;

        /// <param name="bundle">What bundle.json holds.</param>
        public Runtime(string bundle)
        {
            handle = Native.dossier_open(Native.Encode(bundle), out IntPtr error);
            Native.ThrowIfSet(error);
        }

        /// <param name="options">Such as {"campaign": true, "seed": 7}.</param>
        public Game Start(string options)
        {
            Native.GameHandle game = Native.dossier_start(handle, Native.Encode(options), out IntPtr error);
            Native.ThrowIfSet(error);
            return new Game(game);
        }

        /// <param name="save">What <see cref="Game.Save"/> gave.</param>
        public Game Resume(string save)
        {
            Native.GameHandle game = Native.dossier_resume(handle, Native.Encode(save), out IntPtr error);
            Native.ThrowIfSet(error);
            return new Game(game);
        }

        public void Dispose() => handle.Dispose();
    }

    /// <summary>One game in progress. Use it from one thread at a time.</summary>
    public sealed class Game : IDisposable
    {
        const string Refusal = "{\"format\":1,\"error\":";

        readonly Native.GameHandle handle;

        internal Game(Native.GameHandle handle) => this.handle = handle;

        /// <summary>The frame at the present decision.</summary>
        public string Frame => Native.Take(Native.dossier_frame(handle));

        /// <summary>Takes the action with this id, and gives the next frame.</summary>
        public string Act(string id) => Request("{\"act\":" + Quoted(id) + "}");

        /// <summary>The same, for the action that a policy picks.</summary>
        public string Auto(string policy = "scripted") => Request("{\"auto\":" + Quoted(policy) + "}");

        public string Save() => Request("{\"save\":true}");

        /// <summary>Any request. One that is refused throws, and the game is as it was.</summary>
        public string Request(string request)
        {
            string answer = Native.Take(Native.dossier_request(handle, Native.Encode(request)));
            if (answer.StartsWith(Refusal, StringComparison.Ordinal))
            {
                throw new DossierException(answer.Substring(Refusal.Length).TrimEnd('}'));
            }
            return answer;
        }

        public void Dispose() => handle.Dispose();

        static string Quoted(string text) => "\"" + text.Replace("\\", "\\\\").Replace("\"", "\\\"") + "\"";
    }

    static class Native
    {
        const string Library = "dossier_c";
        const CallingConvention C = CallingConvention.Cdecl;

        internal sealed class RuntimeHandle : SafeHandle
        {
            public RuntimeHandle() : base(IntPtr.Zero, true) { }

            public override bool IsInvalid => handle == IntPtr.Zero;

            protected override bool ReleaseHandle()
            {
                dossier_close(handle);
                return true;
            }
        }

        internal sealed class GameHandle : SafeHandle
        {
            public GameHandle() : base(IntPtr.Zero, true) { }

            public override bool IsInvalid => handle == IntPtr.Zero;

            protected override bool ReleaseHandle()
            {
                dossier_close_game(handle);
                return true;
            }
        }

        [DllImport(Library, CallingConvention = C)]
        internal static extern RuntimeHandle dossier_open(byte[] bundle, out IntPtr error);

        [DllImport(Library, CallingConvention = C)]
        internal static extern GameHandle dossier_start(RuntimeHandle runtime, byte[] options, out IntPtr error);

        [DllImport(Library, CallingConvention = C)]
        internal static extern GameHandle dossier_resume(RuntimeHandle runtime, byte[] save, out IntPtr error);

        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr dossier_frame(GameHandle game);

        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr dossier_request(GameHandle game, byte[] request);

        [DllImport(Library, CallingConvention = C)]
        static extern void dossier_free_text(IntPtr text);

        [DllImport(Library, CallingConvention = C)]
        static extern void dossier_close_game(IntPtr game);

        [DllImport(Library, CallingConvention = C)]
        static extern void dossier_close(IntPtr runtime);

        internal static byte[] Encode(string text) => Encoding.UTF8.GetBytes(text + "\0");

        /// <summary>Copies text that the library has given, and frees it.</summary>
        internal static string Take(IntPtr text)
        {
            string copy = Marshal.PtrToStringUTF8(text);
            dossier_free_text(text);
            return copy;
        }

        internal static void ThrowIfSet(IntPtr error)
        {
            if (error != IntPtr.Zero)
            {
                throw new DossierException(Take(error));
            }
        }
    }
}
