#include "bake/model/gather_clips.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "bake/model/import.h"

namespace kiln::model {
namespace {

using Place = std::vector<std::string>;

/// A time this near a key means that key, however the exporter rounded it. In seconds.
constexpr float key_slack = 0.001F;

Place within(Place place, std::string field) {
  place.push_back(std::move(field));
  return place;
}

/// Points the problems of a clip file at the field that names it. Only its clips are used, so
/// nothing is said of its textures or meshes.
class ClipFileContext final : public BakeContext {
 public:
  ClipFileContext(BakeContext& outer, Place place) : outer_(outer), place_(std::move(place)) {}

  std::optional<std::span<const std::byte>> try_read(std::string_view path) override {
    return outer_.try_read(path);
  }
  std::span<const std::byte> read(std::string_view path, Place /*place*/) override {
    return outer_.read(path, place_);
  }
  std::optional<std::span<const std::byte>> try_read_system(std::string_view path) override {
    return outer_.try_read_system(path);
  }
  const Platform& platform() const override { return outer_.platform(); }
  Blob add_blob(std::vector<std::byte> bytes) override { return outer_.add_blob(std::move(bytes)); }
  void report(BakeProblem problem) override {
    if (problem.code != Code::missing_asset_part && problem.code != Code::suspicious_asset) {
      problem.place = place_;
      outer_.report(std::move(problem));
    }
  }
  bool only_checking() const override { return outer_.only_checking(); }
  Blob estimate_blob(std::uint64_t size) override { return outer_.estimate_blob(size); }

 private:
  BakeContext& outer_;
  Place place_;
};

/// The first clip of a name keeps it. Others, and those with none, are named for their place.
std::vector<std::string> unique_names(const std::vector<RawClip>& clips) {
  std::vector<std::string> names;
  names.reserve(clips.size());
  std::set<std::string> taken;
  for (const RawClip& clip : clips) {
    names.push_back(taken.insert(clip.name).second ? clip.name : "");
  }
  for (std::size_t index = 0; index < clips.size(); ++index) {
    std::string name = clips[index].name.empty() ? "Clip" : clips[index].name;
    while (names[index].empty()) {
      name += fmt::format("_{}", index);
      names[index] = taken.insert(name).second ? name : "";
    }
  }
  return names;
}

std::vector<ClipCut> whole_takes(std::vector<RawClip> clips) {
  std::vector<std::string> names = unique_names(clips);
  std::vector<ClipCut> takes;
  for (std::size_t index = 0; index < clips.size(); ++index) {
    float end = 0;
    for (const RawChannel& channel : clips[index].channels) {
      end = std::max(end, channel.times.back());
    }
    takes.push_back({std::move(names[index]),
                     std::make_shared<const RawClip>(std::move(clips[index])), 0, end});
  }
  return takes;
}

std::string stem(std::string_view path) {
  path.remove_prefix(path.rfind('/') + 1);
  return std::string(path.substr(0, path.rfind('.')));
}

float snap_to_key(const RawClip& take, float time) {
  float nearest = time;
  float gap = key_slack;
  for (const RawChannel& channel : take.channels) {
    const std::vector<float>& times = channel.times;
    for (auto key = std::ranges::lower_bound(times, time - gap);
         key != times.end() && *key <= time + gap; ++key) {
      nearest = *key;
      gap = std::abs(*key - time);
    }
  }
  return nearest;
}

/// One end of a cut, which `field` gives in seconds or `field` and "Frame" in frames.
float cut_point(std::optional<float> seconds, std::optional<std::uint32_t> frame, float rate,
                const ClipCut& take, const Place& place, const std::string& field) {
  if (seconds && frame) {
    throw BakeProblem{Code::out_of_range,
                      fmt::format("clip `{}` has both `{}` and `{}Frame`", place[1], field, field),
                      "keep one of them", within(place, field)};
  }
  const float asked = frame ? static_cast<float>(*frame / double{rate}) : seconds.value_or(0);
  const float time = snap_to_key(*take.take, asked);
  if (time > take.end + key_slack) {
    throw BakeProblem{Code::out_of_range,
                      fmt::format("clip `{}` {}s at {:g} s, but `{}` lasts only {:g} s", place[1],
                                  field == "End" ? "end" : "start", time, take.name, take.end),
                      frame ? fmt::format("at a `FrameRate` of {:g}, its last frame is {}", rate,
                                          std::floor((take.end + key_slack) * rate))
                            : "",
                      within(place, frame ? field + "Frame" : field)};
  }
  return std::min(time, take.end);
}

ClipCut cut(const ClipCut& take, content::ModelClip clip, const Place& place) {
  const float rate = clip.frame_rate();
  const float start = cut_point(clip.start(), clip.start_frame(), rate, take, place, "Start");
  const float end = clip.end() || clip.end_frame()
                        ? cut_point(clip.end(), clip.end_frame(), rate, take, place, "End")
                        : take.end;
  if (start > end) {
    throw BakeProblem{
        Code::min_above_max,
        fmt::format("clip `{}` starts at {:g} s, after its end at {:g} s", place[1], start, end),
        "", within(place, clip.start() ? "Start" : "StartFrame")};
  }
  return {place[1], take.take, start, end};
}

const ClipCut& pick_take(const std::vector<ClipCut>& takes, std::optional<std::string_view> name,
                         std::string_view path, const Place& place) {
  if (!name && takes.size() == 1) {
    return takes[0];
  }
  std::vector<std::string> names;
  for (const ClipCut& take : takes) {
    if (name == take.name) {
      return take;
    }
    names.push_back(take.name);
  }
  if (takes.empty()) {
    throw BakeProblem{Code::unknown_clip, fmt::format("`{}` has no clips to cut", path), "", place};
  }
  if (!name) {
    throw BakeProblem{
        Code::missing_field,
        fmt::format("`{}` has {} clips, so clip `{}` needs a `Take`", path, takes.size(), place[1]),
        fmt::format("name one, as in `Take: {}`", names[0]), place};
  }
  throw BakeProblem{Code::unknown_clip, fmt::format("`{}` has no clip `{}`", path, *name), "",
                    within(place, "Take"), std::move(names)};
}

class Gatherer {
 public:
  Gatherer(content::GameDataModel definition, const RawModel& model, const Source& source)
      : definition_(definition), model_(model), source_(source), clips_(whole_takes(model.clips)) {}

  std::vector<ClipCut> run() {
    for (std::size_t index = 0; index < definition_.clip_files().size(); ++index) {
      const Place place{"ClipFiles", std::to_string(index)};
      for (const ClipCut& take : takes_of(definition_.clip_files()[index], place)) {
        add(take, place);
      }
    }
    std::vector<ClipCut> cuts;
    for (const auto [name, clip] : definition_.clips()) {
      const Place place{"Clips", std::string(name)};
      const std::optional<std::string_view> file = clip.asset();
      const std::vector<ClipCut>& takes = file ? takes_of(*file, within(place, "Asset")) : clips_;
      cuts.push_back(
          cut(pick_take(takes, clip.take(), file.value_or(source_.path), place), clip, place));
    }
    std::erase_if(clips_, [&](const ClipCut& whole) {
      return std::ranges::find(cuts, whole.take, &ClipCut::take) != cuts.end();
    });
    for (const ClipCut& one : cuts) {
      add(one, {"Clips", one.name});
    }
    return std::move(clips_);
  }

 private:
  void add(const ClipCut& clip, const Place& place) {
    if (std::ranges::find(clips_, clip.name, &ClipCut::name) != clips_.end()) {
      throw BakeProblem{Code::duplicate_key,
                        fmt::format("the model has a clip `{}` already", clip.name),
                        "give this one another name under `Clips`", place};
    }
    clips_.push_back(clip);
  }

  const std::vector<ClipCut>& takes_of(std::string_view path, const Place& place) {
    const auto [found, is_new] = files_.try_emplace(path);
    if (!is_new) {
      return found->second;
    }
    ClipFileContext context(source_.context, place);
    try {
      const Source file{context, std::string(path), context.read(path, place), source_.space};
      std::vector<RawClip> clips = match_skeleton(import_model(file), file, model_, source_);
      if (clips.empty()) {
        file.fail("it has no clips", Code::invalid_asset, "export it with its animation");
      }
      if (clips.size() == 1 && clips[0].name.empty()) {
        clips[0].name = stem(path);
      }
      return found->second = whole_takes(std::move(clips));
    } catch (BakeProblem& problem) {
      problem.place = place;
      throw;
    }
  }

  content::GameDataModel definition_;
  const RawModel& model_;
  const Source& source_;
  std::vector<ClipCut> clips_;
  std::map<std::string_view, std::vector<ClipCut>> files_;
};

}  // namespace

std::vector<ClipCut> gather_clips(content::GameDataModel definition, const RawModel& model,
                                  const Source& source) {
  return Gatherer(definition, model, source).run();
}

}  // namespace kiln::model
