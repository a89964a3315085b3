// Wins Jewel Match, by way of a saved game.

#include <stdio.h>

#include "gemfall_events.h"

static int play(GemfallGame *game, const char *move) {
  GemfallData *step = gemfall_game_play(game, move);
  if (!step) return 0;
  const GemfallData *events = gemfall_data_get(step, "events");
  for (size_t i = 0; i < gemfall_data_length(events); i++) {
    GemfallEvent event = gemfall_event(gemfall_data_at(events, i));
    if (event.type == GEMFALL_EVENT_MATCH) printf("%s matches %s\n", move, event.as.match.gem);
    if (event.type == GEMFALL_EVENT_END) printf("%s\n", event.as.end.status);
  }
  gemfall_data_free(step);
  return 1;
}

int main(void) {
  GemfallLevel *level = gemfall_level_builtin("jewel-match");
  GemfallGame *game = gemfall_game_new(level, 0);
  int worked = play(game, "10-11");

  GemfallData *record = gemfall_game_record(game);
  GemfallGame *restored = gemfall_game_restore(level, gemfall_data_text(record));
  worked = worked && play(restored, "11-15") && play(restored, "5-6");
  if (!worked) fprintf(stderr, "%s\n", gemfall_error());

  gemfall_game_free(restored);
  gemfall_data_free(record);
  gemfall_game_free(game);
  gemfall_level_free(level);
  return !worked;
}
