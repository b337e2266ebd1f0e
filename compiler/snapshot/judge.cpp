#include "snapshot/judge.h"

#include <algorithm>

#include "preview/png.h"
#include "snapshot/pictures.h"
#include "snapshot/playing.h"
#include "snapshot/summary.h"
#include "source/path.h"

namespace kiln {
namespace {

using State = StoredSnapshot::State;

std::unique_ptr<PackSet> pack_for_snapshots(const Compilation& compilation) {
  auto packs = std::make_unique<PackSet>();
  const PackSource source = compilation.pack_source();
  packs->add_bytes(pack_in_memory(source, plan_whole_project(source.content, "")));
  // Tables are built on first use, which must not happen on several threads.
  for (const SourceDefinition& definition : compilation.definitions().all()) {
    packs->tables().of(*definition.type);
  }
  return packs;
}

}  // namespace

/// All that is known of the definition in hand.
struct Judge::Case {
  const SourceDefinition& definition;
  const SnapshotPlan& plan;
  const std::string& stem;
  SimulationSettings play;
  StoredSnapshot stored;
  StoredPicture stored_picture;
  Snapshot snapshot;
  std::optional<Image> picture;
  Verdict verdict;

  bool has_picture_on_disk() const {
    return stored_picture.image && picture && stored_picture.image->width == picture->width &&
           stored_picture.image->pixels == picture->pixels;
  }
};

Judge::Judge(const Compilation& compilation, const SnapshotFolder& folder,
             const SnapshotOptions& options)
    : compilation_(compilation),
      folder_(folder),
      options_(options),
      packs_(pack_for_snapshots(compilation)),
      reach_(compilation.content(), packs_->packs().front()) {}

Verdict Judge::judge(const SourceDefinition& definition, const SnapshotPlan& plan,
                     const std::string& stem) const {
  Case one{definition, plan, stem, play_settings(definition, plan), folder_.read(stem)};
  one.verdict = {.id = std::string(definition.id),
                 .type = std::string(definition.type->name),
                 .file = folder_.snapshot_path(stem),
                 .place = definition.key->span};
  take(one);
  compare(one);
  if (one.verdict.kind != Verdict::Kind::invalid) {
    compare_pictures(one);
  }
  if (one.verdict.kind == Verdict::Kind::changed || one.verdict.kind == Verdict::Kind::added) {
    options_.update ? record(one) : show_pictures(one);
  }
  return std::move(one.verdict);
}

void Judge::take(Case& one) const {
  const SourceDefinition& definition = one.definition;
  std::vector<Fact> identity{{"id", spell_name(definition.id)},
                             {"type", spell_name(definition.type->name)}};
  if (const std::string_view name = compilation_.pack_source().platform; name != "desktop") {
    identity.push_back({"platform", spell_name(name)});
  }
  one.snapshot.add(titles::definition, std::move(identity));
  add_summary(definition, compilation_, packs_->tables(), one.snapshot);
  one.play.own_types = packs_->own_types();
  one.play.instruction_set = options_.instruction_set;
  add_play(definition, one.plan, reach_, one.play, one.snapshot);
  // A rule outranks a flag, or else the next run without the flag would fail.
  const bool is_wanted =
      one.plan.picture.value_or(options_.pictures.value_or(one.stored.claims_picture()));
  // A font's picture shows the glyphs that it gathers, so any text could change it.
  if (is_wanted && !definition.is_a("GameDataFont")) {
    one.picture = add_picture(*packs_, one.play, one.plan, one.snapshot);
  }
}

void Judge::compare(Case& one) const {
  Verdict& verdict = one.verdict;
  const State state = one.stored.state;
  if (state == State::missing) {
    verdict.kind = Verdict::Kind::added;
  } else if (state == State::damaged && options_.update) {
    verdict.kind = Verdict::Kind::changed;
    verdict.notes.emplace_back("its snapshot could not be read");
  } else if (state != State::whole) {
    verdict.kind = Verdict::Kind::invalid;
    verdict.faults = one.stored.faults;
    verdict.source = one.stored.file;
  } else if (one.stored.snapshot != one.snapshot) {
    verdict.kind = Verdict::Kind::changed;
    verdict.changes = compare_snapshots(one.stored.snapshot, one.snapshot);
    if (verdict.changes.empty()) {
      verdict.notes.emplace_back("it has the same fields and events, in another order");
    }
  }
}

void Judge::compare_pictures(Case& one) const {
  Verdict& verdict = one.verdict;
  const bool had_picture = one.stored.claims_picture();
  if (!one.picture && !had_picture) {
    return;
  }
  one.stored_picture = folder_.read_picture(one.stem);
  const std::string path = folder_.picture_path(one.stem);
  if (!had_picture && one.stored_picture.exists && !one.has_picture_on_disk()) {
    verdict.kind = Verdict::Kind::invalid;
    verdict.source = std::make_shared<SourceFile>(SourceFile{path});
    verdict.faults
        .report(Code::invalid_snapshot, {verdict.source.get()},
                "{} is in the way of the picture of {}", quote(path), quote(verdict.id))
        .help = "no snapshot describes it, so Kiln will not overwrite it: move or delete it";
  } else if (one.stored.state != State::whole) {
    return;
  } else if (had_picture != one.picture.has_value()) {
    verdict.notes.emplace_back(had_picture ? "it no longer has a picture" : "it now has a picture");
  } else if (std::ranges::count(verdict.changes, titles::picture, &FactChange::section) > 0) {
    verdict.notes.emplace_back("its picture differs");
  } else if (!one.has_picture_on_disk() && !one.stored_picture.is_lfs_pointer) {
    verdict.kind = Verdict::Kind::changed;
    verdict.notes.push_back(fmt::format(
        "{} is {}", quote(path),
        one.stored_picture.exists ? "not the picture that its snapshot describes" : "missing"));
  }
}

void Judge::show_pictures(Case& one) const {
  Verdict& verdict = one.verdict;
  if (one.has_picture_on_disk()) {
    return;
  }
  const auto write = [&](std::string_view ending, const Image& image) {
    std::string path = join_path(options_.images_folder, one.stem).append(ending);
    system::write_file(path, encode_png(image));
    return path;
  };
  const std::optional<Image>& before = one.stored_picture.image;
  std::optional<Image> after = one.picture;
  if (before && after) {
    std::optional<Image> aligned = draw_as_recorded(*packs_, one.play, one.stored.snapshot);
    // If only the view has changed, the new view is what there is to show.
    if (aligned && aligned->pixels != before->pixels) {
      after = std::move(aligned);
    }
    const ImageDifference difference = compare_images(*before, *after);
    verdict.images.difference = write(image_endings[2], difference.image);
    verdict.notes.back() +=
        fmt::format(", in {} of {} pixels", difference.pixels, difference.image.pixels.size());
  }
  verdict.images.before = before ? write(image_endings[0], *before) : "";
  verdict.images.after = after ? write(image_endings[1], *after) : "";
}

/// A picture never exists without the snapshot that claims it, wherever this is interrupted.
void Judge::record(const Case& one) const {
  if (!one.picture && one.stored.claims_picture()) {
    folder_.remove_picture(one.stem);
  }
  if (one.stored.snapshot != one.snapshot) {
    folder_.write(one.stem, one.snapshot);
  }
  const bool is_in_lfs =
      one.stored_picture.is_lfs_pointer && one.stored.snapshot.find(titles::picture, "pixels") ==
                                               one.snapshot.find(titles::picture, "pixels");
  if (one.picture && !one.has_picture_on_disk() && !is_in_lfs) {
    folder_.write_picture(one.stem, *one.picture);
  }
}

Verdict Judge::judge_leftover(const std::string& stem) const {
  const StoredSnapshot stored = folder_.read(stem);
  const std::string_view id = stored.snapshot.find(titles::definition, "id");
  Verdict verdict{.id = id.empty() ? stem : unspell_name(id),
                  .type = unspell_name(stored.snapshot.find(titles::definition, "type")),
                  .file = folder_.snapshot_path(stem)};
  if (!has_snapshot_heading(stored.file->text) || !options_.selects(verdict.id)) {
    return verdict;
  }
  verdict.kind = Verdict::Kind::removed;
  if (options_.update) {
    if (stored.claims_picture()) {
      folder_.remove_picture(stem);
    }
    folder_.remove(stem);
  }
  return verdict;
}

}  // namespace kiln
