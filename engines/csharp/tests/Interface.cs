using System;
using System.Collections.Generic;
using Gemfall;

/// <summary>What the package promises of errors, includes, handles and garbage.</summary>
static class Interface
{
    public static void Test()
    {
        LevelsHaveErrorsWarningsAndIncludes();
        WrongArgumentsThrow();
        AGameOutlivesItsLevelAndIsSafeOnceFreed();
        AFrameInWhichNothingMovesMakesNoGarbage();
    }

    public static void Check(bool holds, string claim)
    {
        if (!holds) throw new Exception("It is not so that " + claim);
    }

    static T Throws<T>(Func<object> call) where T : Exception
    {
        try { call(); }
        catch (T error) { return error; }
        throw new Exception("Nothing threw " + typeof(T).Name);
    }

    static void LevelsHaveErrorsWarningsAndIncludes()
    {
        var wrong = Throws<LevelException>(() => Level.Parse("size = '8x8'\nmvoes = 1"));
        Check(wrong.Problems[0].Line == 2 && wrong.Message.Contains("`moves`"), "an error has its place");
        var kits = new Dictionary<string, string> { { "é.toml", "special.fan = { blast = 'line' }" } };
        var level = Level.Parse("include = 'é.toml'\nname = 'Café ☕'\nsize = '5x5'\ngoal.remove = ['ice']\nmeta.tip = 'Go'", kits);
        Check(level.Info.Name == "Café ☕" && level.Info.Meta["tip"] == "Go" && level.Warnings.Length == 1, "a level is read");
        Check(level.GetPiece("fan|").Direction == Direction.Column && level.GetPiece("X2").Count == 2, "tokens are taken apart");
    }

    static void WrongArgumentsThrow()
    {
        var game = new Game(Level.Builtin("jewel-match"));
        Throws<ArgumentNullException>(() => new Game(null));
        Throws<ArgumentNullException>(() => game.Play(null));
        Throws<ArgumentException>(() => game.Play("10-11\0"));
        Throws<GemfallException>(() => game.Play("up"));
        Throws<GemfallException>(() => new Game(game.Level, -1));
        Throws<GemfallException>(() => Game.Restore(Level.Builtin("classic"), game.Record()));
        Check(game.Swap(0, 1).Refused == Refusal.NoMatch && game.State.Mistakes == 1, "a refusal is an answer");
    }

    static void AGameOutlivesItsLevelAndIsSafeOnceFreed()
    {
        var game = new Game(Level.Builtin("jewel-match"));
        var copy = game.Copy();
        game.Level.Dispose();
        game.Dispose();
        game.Dispose();
        Throws<ObjectDisposedException>(() => game.Play("10-11"));
        GC.Collect();
        GC.WaitForPendingFinalizers();
        Check(copy.Hint() == "10-11", "a copy gives a hint");
        foreach (var move in new[] { "10-11", "11-15", "5-6" }) copy.Play(move);
        Check(copy.State.Status == Status.Won && copy.Hint() == null, "a copy wins");
    }

    static void AFrameInWhichNothingMovesMakesNoGarbage()
    {
        var game = new Game(Level.Builtin("jewel-match"));
        var seen = Frame(game);
        var before = GC.GetAllocatedBytesForCurrentThread();
        for (var frame = 0; frame < 1000; frame++) seen += Frame(game);
        var garbage = GC.GetAllocatedBytesForCurrentThread() - before;
        Check(garbage == 0 && seen > 0, "a thousand frames make no garbage: " + garbage);
    }

    static long Frame(Game game)
    {
        var seen = game.State.Score + game.State.Legal.Length + game.Level.Info.Width + (int)game.State.Status;
        foreach (var cell in game.State.Cells) seen += game.Level.GetPiece(cell.Piece).Count + cell.Ice;
        foreach (var goal in game.State.Goals) seen += goal.Needs;
        return seen;
    }
}
