using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Gemfall
{
    /// <summary>The functions of gemfall.h. Texts cross as UTF-8 bytes, which every runtime marshals alike.</summary>
    internal static class Native
    {
#if UNITY_IOS && !UNITY_EDITOR
        private const string Library = "__Internal";
#else
        private const string Library = "gemfall_c";
#endif
        private const CallingConvention C = CallingConvention.Cdecl;

        [StructLayout(LayoutKind.Sequential)]
        internal struct File
        {
            internal IntPtr Path;
            internal IntPtr Bytes;
            internal UIntPtr Length;
        }

        [DllImport(Library, CallingConvention = C)] internal static extern IntPtr gemfall_error();

        [DllImport(Library, CallingConvention = C)] internal static extern IntPtr gemfall_level_read(
            byte[] bytes, UIntPtr length, File[] files, UIntPtr fileCount, out IntPtr problems);
        [DllImport(Library, CallingConvention = C)] internal static extern IntPtr gemfall_level_builtin(byte[] name);
        [DllImport(Library, CallingConvention = C)] internal static extern IntPtr gemfall_level_describe(LevelHandle level);
        [DllImport(Library, CallingConvention = C)] internal static extern IntPtr gemfall_level_piece(LevelHandle level, byte[] token);
        [DllImport(Library, CallingConvention = C)] internal static extern void gemfall_level_free(IntPtr level);

        [DllImport(Library, CallingConvention = C)] internal static extern IntPtr gemfall_game_new(LevelHandle level, ulong seed);
        [DllImport(Library, CallingConvention = C)] internal static extern IntPtr gemfall_game_restore(LevelHandle level, byte[] record);
        [DllImport(Library, CallingConvention = C)] internal static extern IntPtr gemfall_game_copy(GameHandle game);
        [DllImport(Library, CallingConvention = C)] internal static extern IntPtr gemfall_game_play(GameHandle game, byte[] move);
        [DllImport(Library, CallingConvention = C)] internal static extern IntPtr gemfall_game_state(GameHandle game);
        [DllImport(Library, CallingConvention = C)] internal static extern IntPtr gemfall_game_hint(GameHandle game);
        [DllImport(Library, CallingConvention = C)] internal static extern IntPtr gemfall_game_record(GameHandle game);
        [DllImport(Library, CallingConvention = C)] internal static extern void gemfall_game_free(IntPtr game);

        [DllImport(Library, CallingConvention = C)] internal static extern IntPtr gemfall_data_get(IntPtr data, byte[] key);
        [DllImport(Library, CallingConvention = C)] internal static extern UIntPtr gemfall_data_length(IntPtr data);
        [DllImport(Library, CallingConvention = C)] internal static extern IntPtr gemfall_data_at(IntPtr data, UIntPtr index);
        [DllImport(Library, CallingConvention = C)] internal static extern IntPtr gemfall_data_key(IntPtr data, UIntPtr index);
        [DllImport(Library, CallingConvention = C)] internal static extern long gemfall_data_number(IntPtr data);
        [DllImport(Library, CallingConvention = C)] internal static extern IntPtr gemfall_data_text(IntPtr data);
        [DllImport(Library, CallingConvention = C)] internal static extern void gemfall_data_free(IntPtr data);

        /// <summary>What a call returned, unless it failed.</summary>
        internal static IntPtr Checked(IntPtr result)
        {
            if (result == IntPtr.Zero) throw new GemfallException(Decode(gemfall_error()));
            return result;
        }

        internal static byte[] Encode(string text, string name)
        {
            if (text == null) throw new ArgumentNullException(name);
            if (text.IndexOf('\0') >= 0) throw new ArgumentException("The text holds a zero character.", name);
            var bytes = new byte[Encoding.UTF8.GetByteCount(text) + 1];
            Encoding.UTF8.GetBytes(text, 0, text.Length, bytes, 0);
            return bytes;
        }

        internal static string Decode(IntPtr text)
        {
            if (text == IntPtr.Zero) return null;
            var length = 0;
            while (Marshal.ReadByte(text, length) != 0) length++;
            var bytes = new byte[length];
            Marshal.Copy(text, bytes, 0, length);
            return Encoding.UTF8.GetString(bytes);
        }
    }

    /// <summary>The classes make their handles themselves, so that code stripping finds nothing unused in them.</summary>
    internal abstract class Handle : SafeHandle
    {
        protected Handle(IntPtr result) : base(IntPtr.Zero, true) { SetHandle(Native.Checked(result)); }

        public override bool IsInvalid => handle == IntPtr.Zero;
    }

    internal sealed class LevelHandle : Handle
    {
        internal LevelHandle(IntPtr result) : base(result) { }

        protected override bool ReleaseHandle()
        {
            Native.gemfall_level_free(handle);
            return true;
        }
    }

    internal sealed class GameHandle : Handle
    {
        internal GameHandle(IntPtr result) : base(result) { }

        protected override bool ReleaseHandle()
        {
            Native.gemfall_game_free(handle);
            return true;
        }
    }
}
