// Plays games from standard input, and prints each as a line of JSON, like `gemfall replay --events --json`.
// A game is its seed, its number of moves, the moves, its level's length in bytes, a line end, and the level.

#include <inttypes.h>

#include "check.h"

static void print(const char *before, GemfallData *data) {
  GemfallData *json = to_json(data);
  printf("%s%s", before, gemfall_data_text(json));
  gemfall_data_free(json);
}

static void play(GemfallGame *game, const char *move) {
  GemfallData *step = gemfall_game_play(game, move);
  CHECK(step);
  const GemfallData *events = gemfall_data_get(step, "events");
  for (size_t i = 0; i < gemfall_data_length(events); i++) {
    CHECK(gemfall_event(gemfall_data_at(events, i)).type != GEMFALL_EVENT_UNKNOWN);
  }
  print("{\"step\":", step);
  print(",\"state\":", gemfall_game_state(game));
  printf("}");
}

static GemfallLevel *read_level(void) {
  size_t length;
  CHECK(scanf("%zu", &length) == 1 && getchar() == '\n');
  char *text = malloc(length);
  CHECK(text && fread(text, 1, length, stdin) == length);
  GemfallLevel *level = gemfall_level_read(text, length, NULL, 0, NULL);
  free(text);
  return level;
}

int main(void) {
  uint64_t seed;
  size_t count;
  while (scanf("%" SCNu64 "%zu", &seed, &count) == 2) {
    char(*moves)[64] = calloc(count + 1, sizeof *moves);
    for (size_t i = 0; i < count; i++) CHECK(scanf("%63s", moves[i]) == 1);
    GemfallLevel *level = read_level();
    GemfallGame *game = gemfall_game_new(level, seed);
    CHECK(game);

    print("{\"level\":", gemfall_level_describe(level));
    print(",\"start\":", gemfall_game_state(game));
    printf(",\"steps\":[");
    for (size_t i = 0; i < count; i++) {
      if (i > 0) printf(",");
      play(game, moves[i]);
    }
    GemfallData *record = gemfall_game_record(game);
    GemfallGame *restored = gemfall_game_restore(level, gemfall_data_text(record));
    CHECK(restored && same_state(game, restored));
    print("],\"record\":", record);
    printf("}\n");

    gemfall_game_free(restored);
    gemfall_game_free(game);
    gemfall_level_free(level);
    free(moves);
  }
  return 0;
}
