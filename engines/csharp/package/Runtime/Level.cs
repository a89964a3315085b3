using System;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Gemfall
{
    /// <summary>A level that has passed every check. It never changes, and threads can share it.</summary>
    public sealed class Level : IDisposable
    {
        private readonly ConcurrentDictionary<string, Piece> pieces = new ConcurrentDictionary<string, Piece>();

        private Level(LevelHandle handle, Problem[] warnings)
        {
            Handle = handle;
            Warnings = warnings;
            Info = Data.Take(Native.gemfall_level_describe(handle), data => new LevelInfo(data));
        }

        internal LevelHandle Handle { get; }

        /// <summary>What the level says: its size, its kinds of piece and its flow.</summary>
        public LevelInfo Info { get; }

        /// <summary>What is legal but surely unmeant.</summary>
        public Problem[] Warnings { get; }

        /// <summary>A level that ships with Gemfall, such as "jewel-match" or "classic".</summary>
        public static Level Builtin(string name)
        {
            var handle = new LevelHandle(Native.gemfall_level_builtin(Native.Encode(name, nameof(name))));
            return new Level(handle, Array.Empty<Problem>());
        }

        /// <summary>Reads a level file's text, TOML or JSON.</summary>
        /// <param name="text">The file's text.</param>
        /// <param name="includes">The texts of the files that it includes, by their paths from its folder.</param>
        /// <exception cref="LevelException">The level is wrong.</exception>
        public static Level Parse(string text, IReadOnlyDictionary<string, string> includes = null)
        {
            var bytes = Encoding.UTF8.GetBytes(text ?? throw new ArgumentNullException(nameof(text)));
            var pins = new List<GCHandle>();
            try
            {
                var files = Pinned(includes ?? new Dictionary<string, string>(), pins);
                IntPtr listed;
                var level = Native.gemfall_level_read(bytes, (UIntPtr)bytes.Length, files, (UIntPtr)files.Length, out listed);
                var message = Native.Decode(Native.gemfall_error());
                var problems = Data.Take(listed, data => data.List(item => new Problem(item)));
                if (level == IntPtr.Zero) throw new LevelException(message, problems);
                return new Level(new LevelHandle(level), problems);
            }
            finally
            {
                foreach (var pin in pins) pin.Free();
            }
        }

        /// <summary>What the token of a piece or a cover stands for. A hole or an empty cell gives null.</summary>
        public Piece GetPiece(string token)
        {
            if (token == "." || token == "#") return null;
            Piece piece;
            if (pieces.TryGetValue(token, out piece)) return piece;
            var answer = Native.gemfall_level_piece(Handle, Native.Encode(token, nameof(token)));
            return pieces[token] = Data.Take(answer, data => new Piece(data));
        }

        /// <summary>Frees the level now, as the garbage collector would later. Its games stay whole.</summary>
        public void Dispose() => Handle.Dispose();

        private static Native.File[] Pinned(IReadOnlyDictionary<string, string> includes, List<GCHandle> pins)
        {
            Func<byte[], IntPtr> pin = bytes =>
            {
                pins.Add(GCHandle.Alloc(bytes, GCHandleType.Pinned));
                return pins[pins.Count - 1].AddrOfPinnedObject();
            };
            var files = new List<Native.File>();
            foreach (var file in includes)
            {
                var bytes = Encoding.UTF8.GetBytes(file.Value);
                var path = Native.Encode(file.Key, nameof(includes));
                files.Add(new Native.File { Path = pin(path), Bytes = pin(bytes), Length = (UIntPtr)bytes.Length });
            }
            return files.ToArray();
        }
    }
}
