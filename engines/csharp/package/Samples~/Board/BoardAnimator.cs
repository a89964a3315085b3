using System.Linq;

namespace Gemfall.Samples
{
    /// <summary>Turns a game's events into orders for sprites. It knows no rule, and no game engine.</summary>
    public abstract class BoardAnimator<TSprite> where TSprite : class
    {
        private static readonly string[] Crates = { null, "X", "X2" };

        private TSprite[] sprites = new TSprite[0];
        private string[] tokens;
        private string[] covers;
        private int width;

        /// <summary>Makes a piece's sprite on a cell, or so many rows above it.</summary>
        protected abstract TSprite Create(string token, int cell, int rowsAbove);

        /// <summary>Sends a sprite on to a cell.</summary>
        protected abstract void Move(TSprite sprite, int cell);

        protected abstract void Remove(TSprite sprite);

        /// <summary>Shows a cell's cover, or with null none.</summary>
        protected abstract void ShowCover(int cell, string token);

        protected abstract void ShowIce(int cell, int layers);

        /// <summary>Shows a game as it stands.</summary>
        public void Show(Game game)
        {
            for (var cell = 0; cell < sprites.Length; cell++) Set(cell, null);
            var cells = game.State.Cells;
            width = game.Level.Info.Width;
            sprites = new TSprite[cells.Length];
            tokens = new string[cells.Length];
            covers = new string[cells.Length];
            for (var cell = 0; cell < cells.Length; cell++)
            {
                if (game.Level.GetPiece(cells[cell].Piece) != null) Set(cell, cells[cell].Piece);
                Cover(cell, cells[cell].Cover);
                ShowIce(cell, cells[cell].Ice);
            }
        }

        /// <summary>Events that change no cell, such as a blast or a score, are for effects of your own.</summary>
        public void Apply(GameEvent happened)
        {
            if (happened is SwapEvent swap) Rotate(new[] { swap.From, swap.To });
            else if (happened is FallEvent fall) Pass(fall.From, fall.To);
            else if (happened is SlideEvent slide) Pass(slide.From, slide.To);
            else if (happened is CollapseEvent collapse) Pass(collapse.From, collapse.To);
            else if (happened is TravelEvent travel) Follow(travel.Path);
            else if (happened is ConveyEvent convey) Rotate(convey.Cells);
            else if (happened is EnterEvent enter) BringIn(enter.Gem, enter.Cell / width + 1, enter.Cell);
            else if (happened is SpawnEvent spawn) BringIn(spawn.Piece, 0, spawn.Path);
            else if (happened is RemoveEvent remove) Set(remove.Cell, null);
            else if (happened is LeaveEvent leave) Set(leave.Cell, null);
            else if (happened is MakeEvent make) Set(make.Cell, make.Special);
            else if (happened is PlaceEvent place) Set(place.Cell, place.Piece);
            else if (happened is ChipEvent chip) Set(chip.Cell, chip.Piece);
            else if (happened is LightEvent light) Set(light.Cell, light.Piece);
            else if (happened is TickEvent tick) Set(tick.Cell, tick.Piece);
            else if (happened is CrackEvent crack) Set(crack.Cell, Crates[crack.Layers]);
            else if (happened is UnchainEvent unchain) Set(unchain.Cell, tokens[unchain.Cell].TrimEnd('!'));
            else if (happened is CoverEvent cover) Cover(cover.Cell, cover.Cover);
            else if (happened is PeelEvent peel) Cover(peel.Cell, peel.Left);
            else if (happened is MeltEvent melt) ShowIce(melt.Cell, melt.Layers);
            else if (happened is ShuffleEvent shuffle)
                for (var index = 0; index < shuffle.Cells.Length; index++) Set(shuffle.Cells[index], shuffle.Gems[index]);
        }

        private void BringIn(string token, int rowsAbove, params int[] path) =>
            Put(path.Last(), Create(token, path[0], rowsAbove), token, path);

        private void Set(int cell, string token)
        {
            if (sprites[cell] != null) Remove(sprites[cell]);
            Put(cell, token == null ? null : Create(token, cell, 0), token);
        }

        private void Put(int cell, TSprite sprite, string token, params int[] path)
        {
            sprites[cell] = sprite;
            tokens[cell] = token;
            if (sprite == null) return;
            foreach (var passed in path) Move(sprite, passed);
        }

        private void Cover(int cell, string token) => ShowCover(cell, covers[cell] = token);

        private void Pass(int from, int to) => Follow(new[] { from, to });

        private void Follow(int[] path)
        {
            var sprite = sprites[path[0]];
            var token = tokens[path[0]];
            Put(path[0], null, null);
            Put(path.Last(), sprite, token, path.Skip(1).ToArray());
        }

        /// <summary>Each cell passes its piece and cover to the next, and the last to the first.</summary>
        private void Rotate(int[] cells)
        {
            var held = cells.Select(cell => new { Sprite = sprites[cell], Token = tokens[cell], Cover = covers[cell] }).ToArray();
            for (var place = 0; place < cells.Length; place++)
            {
                var next = cells[(place + 1) % cells.Length];
                Put(next, held[place].Sprite, held[place].Token, next);
                Cover(next, held[place].Cover);
            }
        }
    }
}
