// The steps of content that act on a world or call the game. Each function adds one to a builder.
// The views that they are given must last as long as the sequence.
#pragma once

#include <string_view>

#include "kiln/content/sequences.h"
#include "kiln/sequence.h"

namespace kiln::directing {

void add_action(SequenceBuilder& steps, content::SequenceAction action);
void add_blocking_action(SequenceBuilder& steps, content::SequenceAction action);
void add_wait_until(SequenceBuilder& steps, content::SequenceWaitUntil wait);
void add_publish(SequenceBuilder& steps, content::SequencePublish publish);

void add_transient(SequenceBuilder& steps, content::SequenceTransient transient);
void add_sound(SequenceBuilder& steps, content::SequenceSound sound);
void add_set_slot(SequenceBuilder& steps, content::SequenceSetSlot slot);
void add_clear_slot(SequenceBuilder& steps, content::SequenceClearSlot slot);
void add_animation(SequenceBuilder& steps, content::SequenceAnimation animation);
void add_stop_animation(SequenceBuilder& steps, content::SequenceStopAnimation stop);

void add_spawn(SequenceBuilder& steps, content::SequenceSpawn spawn);
void add_free(SequenceBuilder& steps, std::string_view entity);
void add_tween(SequenceBuilder& steps, content::SequenceTween tween);

/// The decimal that content most likely wrote for a time that a pack holds as a float. Ten
/// thousand waits of 0.1 s then take 1000 s, and not a tick more.
double written_seconds(float seconds);

}  // namespace kiln::directing
