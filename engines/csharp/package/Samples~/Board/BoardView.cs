using System.Collections.Generic;
using UnityEngine;

namespace Gemfall.Samples
{
    /// <summary>A playable board of plain squares. Put it on an empty object in a 2D scene. Drag to swap, click to tap.</summary>
    public sealed class BoardView : MonoBehaviour
    {
        private const string Letters = "RSETAPOD";
        private const float CellsPerSecond = 14;
        private static readonly Color[] Colors =
        {
            Color.red, Color.blue, Color.green, Color.yellow, Color.magenta, Color.white, Color.gray, Color.cyan,
        };

        [Tooltip("A level file, named .json or .txt. Without one, Jewel Match is played.")]
        public TextAsset levelFile;

        private readonly Queue<GameEvent> events = new Queue<GameEvent>();
        private readonly List<Square> squares = new List<Square>();
        private Game game;
        private Squares board;
        private Sprite sprite;
        private int pressed = -1;

        private sealed class Square
        {
            public Transform Body;
            public readonly Queue<Vector3> Path = new Queue<Vector3>();
        }

        private void Start()
        {
            sprite = Sprite.Create(Texture2D.whiteTexture, new Rect(0, 0, 1, 1), new Vector2(0.5f, 0.5f), 1);
            game = new Game(levelFile != null ? Level.Parse(levelFile.text) : Level.Builtin("jewel-match"));
            board = new Squares(this);
            board.Show(game);
        }

        private void OnDestroy() => game?.Dispose();

        private void Update()
        {
            if (Glide()) return;
            // All that happens between two waves is shown at once.
            while (events.Count > 0)
            {
                var happened = events.Dequeue();
                board.Apply(happened);
                if (happened is WaveEvent) return;
                if (happened is EndEvent) Debug.Log(game.State.Status);
            }
            if (Input.GetMouseButtonDown(0)) pressed = PointedCell();
            if (Input.GetMouseButtonUp(0) && pressed >= 0) Play(pressed, PointedCell());
        }

        private void Play(int from, int to)
        {
            pressed = -1;
            if (to < 0) return;
            foreach (var happened in (from == to ? game.Tap(from) : game.Swap(from, to)).Events) events.Enqueue(happened);
        }

        /// <summary>Moves the squares on, and says whether any was under way.</summary>
        private bool Glide()
        {
            var isMoving = false;
            foreach (var square in squares)
            {
                if (square.Path.Count == 0) continue;
                isMoving = true;
                var reached = Vector3.MoveTowards(square.Body.localPosition, square.Path.Peek(), CellsPerSecond * Time.deltaTime);
                square.Body.localPosition = reached;
                if (reached == square.Path.Peek()) square.Path.Dequeue();
            }
            return isMoving;
        }

        private Vector3 PlaceOf(int cell, int rowsAbove = 0)
        {
            var info = game.Level.Info;
            return new Vector3(cell % info.Width - (info.Width - 1) / 2f, (info.Height - 1) / 2f - cell / info.Width + rowsAbove, 0);
        }

        private int PointedCell()
        {
            var info = game.Level.Info;
            var point = transform.InverseTransformPoint(Camera.main.ScreenToWorldPoint(Input.mousePosition));
            int column = Mathf.FloorToInt(point.x + info.Width / 2f), row = Mathf.FloorToInt(info.Height / 2f - point.y);
            return column < 0 || column >= info.Width || row < 0 || row >= info.Height ? -1 : row * info.Width + column;
        }

        private Square Draw(string label, Vector3 place, Color color, float side, int order)
        {
            var picture = new GameObject(label).AddComponent<SpriteRenderer>();
            picture.sprite = sprite;
            picture.color = color;
            picture.sortingOrder = order;
            picture.transform.SetParent(transform, false);
            picture.transform.localPosition = place;
            picture.transform.localScale = new Vector3(side, side, 1);
            squares.Add(new Square { Body = picture.transform });
            return squares[squares.Count - 1];
        }

        private sealed class Squares : BoardAnimator<Square>
        {
            private readonly BoardView view;
            private readonly Square[] covers;
            private readonly Square[] ice;

            public Squares(BoardView view)
            {
                this.view = view;
                covers = new Square[view.game.State.Cells.Length];
                ice = new Square[covers.Length];
            }

            // Choose your own art here, by the piece's Kind, Color, Count and Direction.
            protected override Square Create(string token, int cell, int rowsAbove)
            {
                var piece = view.game.Level.GetPiece(token);
                var color = piece.Color != null ? Colors[Letters.IndexOf(piece.Color[0])] : new Color(0.6f, 0.4f, 0.2f, 1);
                return view.Draw(token, view.PlaceOf(cell, rowsAbove), color, piece.Kind == "gems" ? 0.8f : 0.55f, 1);
            }

            protected override void Move(Square square, int cell) => square.Path.Enqueue(view.PlaceOf(cell));

            protected override void Remove(Square square)
            {
                view.squares.Remove(square);
                Destroy(square.Body.gameObject);
            }

            protected override void ShowCover(int cell, string token)
            {
                if (covers[cell] != null) Remove(covers[cell]);
                covers[cell] = token == null ? null : view.Draw(token, view.PlaceOf(cell), new Color(0, 0, 0, 0.5f), 1, 2);
            }

            protected override void ShowIce(int cell, int layers)
            {
                if (ice[cell] != null) Remove(ice[cell]);
                ice[cell] = layers == 0 ? null : view.Draw("ice", view.PlaceOf(cell), new Color(0.6f, 0.9f, 1, layers / 4f), 1, 0);
            }
        }
    }
}
