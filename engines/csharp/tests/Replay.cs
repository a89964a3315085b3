using System;
using System.Collections;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text;
using System.Text.RegularExpressions;
using Gemfall;
using Gemfall.Samples;

/// <summary>Reads and prints what crates/c/tests/replay.c does, by way of the typed classes.</summary>
static class Replay
{
    static void Main()
    {
        Interface.Test();
        var input = new BinaryReader(new BufferedStream(Console.OpenStandardInput()));
        using (var output = new StreamWriter(Console.OpenStandardOutput()))
        {
            for (string line; (line = ReadLine(input)) != null;)
            {
                var words = line.Split(new[] { ' ' }, StringSplitOptions.RemoveEmptyEntries);
                var level = Level.Parse(Encoding.UTF8.GetString(input.ReadBytes(int.Parse(words.Last()))));
                output.WriteLine(Json(Play(new Game(level, long.Parse(words[0])), words.Skip(2).Take(int.Parse(words[1])))));
            }
        }
    }

    static string ReadLine(BinaryReader input)
    {
        var line = new StringBuilder();
        for (int next; (next = input.BaseStream.ReadByte()) != '\n'; line.Append((char)next))
            if (next < 0) return null;
        return line.ToString();
    }

    static object Play(Game game, IEnumerable<string> moves)
    {
        var view = new View();
        view.Show(game);
        var start = game.State;
        var steps = new List<object>();
        foreach (var move in moves)
        {
            var step = game.Play(move);
            foreach (var happened in step.Events) view.Apply(happened);
            Interface.Check(view.Shows(game.State), "the sample's view is in step after " + move);
            steps.Add(new { Step = step, State = game.State });
        }
        Interface.Check(Json(Game.Restore(game.Level, game.Record()).State) == Json(game.State), "a record restores");
        return new { Level = game.Level.Info, Start = start, Steps = steps, Record = game.Record() };
    }

    static readonly Dictionary<string, string> Names = new Dictionary<string, string>();

    static string Name(string name)
    {
        if (!Names.ContainsKey(name)) Names[name] = Json(Regex.Replace(name, "(?<=.)[A-Z]", "_$0").ToLowerInvariant());
        return Names[name];
    }

    static string Json(object value)
    {
        if (value == null) return "null";
        if (value is string) return "\"" + string.Concat(((string)value).Select(Escaped)) + "\"";
        if (value is Enum) return Name(value.ToString());
        if (value is ValueType) return value.ToString().ToLowerInvariant();
        var notes = value as IReadOnlyDictionary<string, string>;
        if (notes != null) return "{" + string.Join(",", notes.Select(note => Json(note.Key) + ":" + Json(note.Value))) + "}";
        if (value is IEnumerable) return "[" + string.Join(",", ((IEnumerable)value).Cast<object>().Select(Json)) + "]";
        var fields = value.GetType().GetProperties().Select(field => Name(field.Name) + ":" + Json(field.GetValue(value))).ToList();
        if (value is GameEvent) fields.Add("\"type\":" + Name(value.GetType().Name.Replace("Event", "")));
        return "{" + string.Join(",", fields) + "}";
    }

    static string Escaped(char sign) => sign < ' ' || sign == '"' || sign == '\\' ? $"\\u{(int)sign:x4}" : sign.ToString();

    sealed class Sprite
    {
        public string Token;
        public int Cell;
    }

    sealed class View : BoardAnimator<Sprite>
    {
        readonly HashSet<Sprite> sprites = new HashSet<Sprite>();
        readonly Dictionary<int, string> covers = new Dictionary<int, string>();
        readonly Dictionary<int, int> ice = new Dictionary<int, int>();

        protected override Sprite Create(string token, int cell, int rowsAbove)
        {
            var sprite = new Sprite { Token = token, Cell = rowsAbove > 0 ? -1 : cell };
            sprites.Add(sprite);
            return sprite;
        }

        protected override void Move(Sprite sprite, int cell) => sprite.Cell = cell;
        protected override void Remove(Sprite sprite) => sprites.Remove(sprite);
        protected override void ShowCover(int cell, string token) => covers[cell] = token;
        protected override void ShowIce(int cell, int layers) => ice[cell] = layers;

        public bool Shows(Position state)
        {
            var shown = sprites.ToLookup(sprite => sprite.Cell, sprite => sprite.Token);
            return !shown.Contains(-1) && state.Cells.Select((wanted, cell) =>
                string.Concat(shown[cell]) == wanted.Piece.Trim('.', '#') && covers[cell] == wanted.Cover && ice[cell] == wanted.Ice
            ).All(isRight => isRight);
        }
    }
}
