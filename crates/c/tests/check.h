#include <stdio.h>
#include <stdlib.h>

#include "gemfall_events.h"

#define CHECK(claim)                                                                          \
  do {                                                                                        \
    if (!(claim)) {                                                                           \
      fprintf(stderr, "%s:%d: %s fails (%s)\n", __FILE__, __LINE__, #claim, gemfall_error()); \
      exit(1);                                                                                \
    }                                                                                         \
  } while (0)

// Frees data, and gives it as JSON, which the caller frees.
static inline GemfallData *to_json(GemfallData *data) {
  GemfallData *json = gemfall_data_json(data);
  CHECK(json);
  gemfall_data_free(data);
  return json;
}

static inline bool same_state(const GemfallGame *one, const GemfallGame *other) {
  GemfallData *first = to_json(gemfall_game_state(one)), *second = to_json(gemfall_game_state(other));
  bool is_same = strcmp(gemfall_data_text(first), gemfall_data_text(second)) == 0;
  gemfall_data_free(first);
  gemfall_data_free(second);
  return is_same;
}
