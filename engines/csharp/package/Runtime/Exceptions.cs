using System;

namespace Gemfall
{
    /// <summary>A request that Gemfall cannot meet.</summary>
    public class GemfallException : Exception
    {
        internal GemfallException(string message) : base(message) { }
    }

    /// <summary>A level is wrong. The message has a line for each of its problems.</summary>
    public sealed class LevelException : GemfallException
    {
        internal LevelException(string message, Problem[] problems) : base(message) { Problems = problems; }

        /// <summary>All that is wrong, each with its place.</summary>
        public Problem[] Problems { get; }
    }
}
