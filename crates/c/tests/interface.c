// What the header promises of errors, includes, copies, hints and ownership.

#include "check.h"

#define FAILS(call, words) CHECK(!(call) && strstr(gemfall_error(), words))
#define TEXT(data, key) gemfall_data_text(gemfall_data_get(data, key))
#define NUMBER(data, key) gemfall_data_number(gemfall_data_get(data, key))

static GemfallLevel *read_text(const char *text, const GemfallFile *file, GemfallData **problems) {
  return gemfall_level_read(text, strlen(text), file, file ? 1 : 0, problems);
}

static void null_is_an_error(void) {
  FAILS(gemfall_level_read(NULL, 5, NULL, 0, NULL), "`bytes` is null");
  FAILS(gemfall_level_read("", 0, NULL, 2, NULL), "`files` is null");
  FAILS(gemfall_level_builtin(NULL), "`name` is null");
  FAILS(gemfall_level_describe(NULL), "`level` is null");
  FAILS(gemfall_level_piece(NULL, NULL), "`token` is null");
  FAILS(gemfall_game_new(NULL, 0), "`level` is null");
  FAILS(gemfall_game_restore(NULL, NULL), "`record` is null");
  FAILS(gemfall_game_play(NULL, "0"), "`game` is null");
  CHECK(!gemfall_game_copy(NULL) && !gemfall_game_state(NULL) && !gemfall_game_legal_moves(NULL));
  CHECK(!gemfall_game_hint(NULL) && !gemfall_game_record(NULL));
  FAILS(gemfall_data_get(NULL, "a"), "`data` is null");
  CHECK(!gemfall_data_at(NULL, 0) && !gemfall_data_key(NULL, 0) && !gemfall_data_length(NULL));
  CHECK(!gemfall_data_number(NULL) && !gemfall_data_text(NULL) && !gemfall_data_json(NULL));
  CHECK(gemfall_event(NULL).type == GEMFALL_EVENT_UNKNOWN);
  gemfall_level_free(NULL);
  gemfall_game_free(NULL);
  gemfall_data_free(NULL);
}

static void a_bad_argument_is_an_error(void) {
  GemfallLevel *level = gemfall_level_builtin("jewel-match");
  GemfallGame *game = gemfall_game_new(level, 0);
  GemfallData *state = gemfall_game_state(game);
  FAILS(gemfall_level_builtin("none"), "no built-in level");
  FAILS(gemfall_level_read("", SIZE_MAX, NULL, 0, NULL), "impossible");
  FAILS(gemfall_level_piece(level, "egg"), "no piece or cover");
  FAILS(gemfall_game_new(level, UINT64_MAX), "a seed is from 0");
  FAILS(gemfall_game_play(game, "up"), "is not a move");
  FAILS(gemfall_game_play(game, "\xff"), "not UTF-8");
  FAILS(gemfall_game_restore(level, "gemfall1/0//0000000000000000"), "another level");
  FAILS(gemfall_data_at(gemfall_data_get(state, "cells"), 16), "past the list's end");
  FAILS(gemfall_data_number(state), "no number");
  CHECK(!gemfall_data_get(state, "moves_left") && !gemfall_data_get(state, "none"));
  gemfall_data_free(state);
  gemfall_game_free(game);
  gemfall_level_free(level);
}

static void a_level_has_its_errors_or_its_warnings(void) {
  GemfallData *problems;
  FAILS(read_text("size = '8x8'\nmvoes = 1", NULL, &problems), "did you mean `moves`?");
  CHECK(gemfall_data_length(problems) == 1 && NUMBER(gemfall_data_at(problems, 0), "line") == 2);
  gemfall_data_free(problems);

  GemfallLevel *level = read_text("size = '8x8'\ngoal.remove = ['ice']", NULL, &problems);
  CHECK(level && strstr(TEXT(gemfall_data_at(problems, 0), "message"), "ice"));
  gemfall_data_free(problems);
  gemfall_level_free(level);
}

static void a_level_includes_the_files_given(void) {
  const char *text = "include = 'kits/own.toml'\nboard = ['? ? ? ?', '? timer ? ?', '? ? ? ?']";
  const char *kit = "piece.timer = { loose = true, colored = true, fuse = 9 }";
  GemfallFile file = {"kits/own.toml", kit, strlen(kit)};
  FAILS(read_text(text, NULL, NULL), "not among the files given");

  GemfallLevel *level = read_text(text, &file, NULL);
  GemfallData *piece = gemfall_level_piece(level, "timer4:S");
  CHECK(piece && !strcmp(TEXT(piece, "kind"), "timer") && !strcmp(TEXT(piece, "color"), "S"));
  CHECK(NUMBER(piece, "count") == 4);
  gemfall_data_free(piece);
  gemfall_level_free(level);
}

static void a_copy_goes_its_own_way_and_outlives_its_level(void) {
  GemfallLevel *level = gemfall_level_builtin("classic");
  GemfallGame *game = gemfall_game_new(level, 7), *copy = gemfall_game_copy(game);
  gemfall_level_free(level);
  GemfallData *legal = gemfall_game_legal_moves(game), *hint = gemfall_game_hint(game);
  GemfallData *step = gemfall_game_play(copy, gemfall_data_text(hint));
  CHECK(gemfall_data_length(legal) > 0 && step && !gemfall_data_get(step, "refused") && !same_state(game, copy));
  gemfall_game_free(copy);
  gemfall_game_free(game);

  GemfallEvent first = gemfall_event(gemfall_data_at(gemfall_data_get(step, "events"), 0));
  char swapped[32];
  snprintf(swapped, sizeof swapped, "%d-%d", first.as.swap.from, first.as.swap.to);
  CHECK(first.type == GEMFALL_EVENT_SWAP && !strcmp(swapped, gemfall_data_text(hint)));
  gemfall_data_free(step);
  gemfall_data_free(hint);
  gemfall_data_free(legal);
}

// A new event goes last, since a program may have stored these numbers.
static void events_keep_their_numbers(void) {
  CHECK(GEMFALL_EVENT_UNKNOWN == 0 && GEMFALL_EVENT_SWAP == 1 && GEMFALL_EVENT_END == 17 && GEMFALL_EVENT_TICK == 31);
}

int main(void) {
  CHECK(*gemfall_version() && !*gemfall_error());
  null_is_an_error();
  a_bad_argument_is_an_error();
  a_level_has_its_errors_or_its_warnings();
  a_level_includes_the_files_given();
  a_copy_goes_its_own_way_and_outlives_its_level();
  events_keep_their_numbers();
  return 0;
}
