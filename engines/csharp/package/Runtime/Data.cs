using System;
using System.Collections.Generic;

namespace Gemfall
{
    /// <summary>A part of one of the library's answers. It lasts only during <see cref="Take"/>.</summary>
    internal struct Data
    {
        private readonly IntPtr pointer;

        private Data(IntPtr pointer) { this.pointer = pointer; }

        /// <summary>Reads an answer into managed objects, and frees it.</summary>
        internal static T Take<T>(IntPtr answer, Func<Data, T> read)
        {
            try { return read(new Data(Native.Checked(answer))); }
            finally { Native.gemfall_data_free(answer); }
        }

        internal Data this[string key] => new Data(Native.gemfall_data_get(pointer, Native.Encode(key, nameof(key))));

        internal bool IsAbsent => pointer == IntPtr.Zero;

        private int Length => (int)Native.gemfall_data_length(pointer);

        internal long Long() => Native.gemfall_data_number(pointer);

        internal int Int() => (int)Math.Min(Long(), int.MaxValue);

        internal bool Flag() => Long() != 0;

        internal string Text() => Native.Decode(Native.gemfall_data_text(pointer));

        internal T[] List<T>(Func<Data, T> read)
        {
            var items = new T[Length];
            for (var index = 0; index < items.Length; index++)
                items[index] = read(new Data(Native.gemfall_data_at(pointer, (UIntPtr)index)));
            return items;
        }

        internal IReadOnlyDictionary<string, string> Notes()
        {
            var notes = new Dictionary<string, string>();
            for (var index = 0; index < Length; index++)
            {
                var key = Native.Decode(Native.gemfall_data_key(pointer, (UIntPtr)index));
                notes[key] = this[key].Text();
            }
            return notes;
        }
    }
}
