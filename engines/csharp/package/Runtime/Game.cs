using System;
using System.Globalization;

namespace Gemfall
{
    /// <summary>
    /// One game of a level. The level, the seed and the moves decide it exactly. Cells are numbered from 0, row by
    /// row from the top left. A game is for one thread at a time.
    /// </summary>
    public sealed class Game : IDisposable
    {
        private readonly GameHandle handle;
        private Position state;

        /// <summary>Deals a level with a seed from 0 to 2^53 - 1, or else with the level's own.</summary>
        public Game(Level level, long? seed = null)
            : this(level, Native.gemfall_game_new(HandleOf(level), unchecked((ulong)(seed ?? level.Info.Seed)))) { }

        private Game(Level level, IntPtr result)
        {
            handle = new GameHandle(result);
            Level = level;
        }

        /// <summary>The level that is being played.</summary>
        public Level Level { get; }

        /// <summary>Where the game stands. It is read once after each move, so asking every frame makes no garbage.</summary>
        public Position State => state ?? (state = Data.Take(Native.gemfall_game_state(handle), data => new Position(data)));

        /// <summary>The game that gave this <see cref="Record"/>.</summary>
        /// <exception cref="GemfallException">The record is false, or of another level.</exception>
        public static Game Restore(Level level, string record) =>
            new Game(level, Native.gemfall_game_restore(HandleOf(level), Native.Encode(record, nameof(record))));

        /// <summary>
        /// Plays a swap such as "10-11", a tap such as "10", or a booster such as "hit:10" or "+5". A refused move is
        /// an answer, not an error: it changes nothing but the count of mistakes.
        /// </summary>
        public Step Play(string move)
        {
            var step = Data.Take(Native.gemfall_game_play(handle, Native.Encode(move, nameof(move))), data => new Step(data));
            state = null;
            return step;
        }

        /// <summary>Plays the swap of two cells.</summary>
        public Step Swap(int from, int to) => Play(string.Format(CultureInfo.InvariantCulture, "{0}-{1}", from, to));

        /// <summary>Plays the tap of a cell.</summary>
        public Step Tap(int cell) => Play(cell.ToString(CultureInfo.InvariantCulture));

        /// <summary>A good move, chosen without seeing future refills, or null if none can be played.</summary>
        public string Hint() => Data.Take(Native.gemfall_game_hint(handle), data => data.Text());

        /// <summary>An independent game in the same position, for undo or for search.</summary>
        public Game Copy() => new Game(Level, Native.gemfall_game_copy(handle));

        /// <summary>The game so far as one line of text, for <see cref="Restore"/> and `gemfall verify`.</summary>
        public string Record() => Data.Take(Native.gemfall_game_record(handle), data => data.Text());

        /// <summary>Frees the game now, as the garbage collector would later.</summary>
        public void Dispose() => handle.Dispose();

        private static LevelHandle HandleOf(Level level) => (level ?? throw new ArgumentNullException(nameof(level))).Handle;
    }
}
