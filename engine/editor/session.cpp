#include <solaris/editor/session.hpp>
#include <solaris/map_text.hpp>
#include <solaris/scene.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace solaris::editor {

Session::Session(Game& game, const std::filesystem::path& folder, std::string map, SetUp setUp)
    : game_(&game), folder_(weakly_canonical(folder)), map_(std::move(map)), setUp_(std::move(setUp)),
      mode_(world().mode()), prefabs_(MapFolder(folder_).prefabs()), recovery_(folder_),
      recoverable_(recovery_.left()) {}

std::vector<std::string> Session::mapNames() const {
    return MapFolder(folder_).mapNames();
}

void Session::open(const std::string& map) {
    enter(map, mode_);
}

void Session::enter(const std::string& map, Mode mode) {
    commit();
    // First, so that a map that does not open changes nothing.
    MapLoad load = world().prepare({.map = map});
    load.loadWorld();
    endRun();
    if (map != map_) editCamera_.reset();
    map_ = map;
    mode_ = mode;
    world().close();
    world().setMode(mode);
    world().open(std::move(load));
    begin();
}

void Session::create(const std::string& map, const std::optional<Terrain>& terrain) {
    constexpr int reach = 8;
    Map made{.name = map, .terrain = terrain};
    if (!terrain) made.blocks.push_back({.kind = "grass", .from = {-reach, -1, -reach}, .to = {reach, -1, reach}});
    MapFolder(folder_).create(made);
    open(map);
}

void Session::save() {
    commit();
    world().save();
}

bool Session::hasUnsavedEdits() const {
    return draft_ || !world().unsavedMaps().empty();
}

void Session::setMode(Mode mode) {
    try {
        enter(map_, mode);
    } catch (const Error&) {
        if (mode != Mode::edit || mode_ == Mode::edit) throw;
        // A run ends even if the files no longer read. Edit then shows the map that it was on.
        endRun();
        mode_ = mode;
        map_ = std::string(world().mapName().value_or(map_));
        world().setMode(mode);
        throw;
    }
}

void Session::endRun() {
    if (mode_ == Mode::edit) editCamera_ = game_->camera();
    game_->stopRecording();
    game_->states().clear();
    game_->states().settle();
}

void Session::begin() {
    prefabs_ = MapFolder(folder_).prefabs();
    game_->camera() = editCamera_ ? *editCamera_ : framing(world());
    if (mode_ == Mode::edit || !setUp_) return;
    setUp_(*game_, map_);
    game_->states().settle();
}

void Session::follow() {
    if (world().mode() != mode_) setMode(world().mode());
    recovery_.follow(world());
}

void Session::requireEdit() const {
    if (world().mode() != Mode::edit) throw Error("a map is edited in Edit; switch to that mode first");
}

/// A change stands even if a constructor or a hook then throws, and the history must have it to take it back.
void Session::make(const Change& change, const std::function<void()>& whenMade) {
    const Map* const before = world().map();
    try {
        world().edit(change);
    } catch (...) {
        if (world().map() != before) whenMade();
        throw;
    }
    whenMade();
}

void Session::edit(const std::string& label, const Change& change) {
    commit();
    requireEdit();
    prefabs_ = MapFolder(folder_).prefabs();
    std::optional<Step> step;
    const auto changeAndCompare = [&](Map& map) {
        change(map);
        step.emplace(label, selectedId_, *world().map(), map);
    };
    make(changeAndCompare, [&] {
        if (step->isEmpty()) return;
        selectedId_ = step->follow(selectedId_, false);
        histories_[map_].done.push_back(*std::move(step));
        histories_[map_].undone.clear();
    });
}

void Session::draft(std::string label, Change change) {
    if (draft_ && draft_->label != label) commit();
    draft_ = {.label = std::move(label), .change = std::move(change)};
}

void Session::commit() {
    if (!draft_) return;
    const Draft draft = *std::exchange(draft_, std::nullopt);
    try {
        edit(draft.label, draft.change);
    } catch (const Error&) {
        // The live objects may show the draft.
        world().setMode(world().mode());
        throw;
    }
}

void Session::dropDraft() {
    if (std::exchange(draft_, std::nullopt)) world().setMode(world().mode());
}

void Session::replay(bool isBackward) {
    commit();
    requireEdit();
    History& history = histories_[map_];
    std::vector<Step>& from = isBackward ? history.done : history.undone;
    if (from.empty()) return;
    const auto apply = [&](Map& map) { from.back().apply(map, isBackward); };
    make(apply, [&] {
        selectedId_ = from.back().follow(selectedId_, isBackward);
        (isBackward ? history.undone : history.done).push_back(std::move(from.back()));
        from.pop_back();
    });
}

void Session::recover(const std::string& map) {
    Map left = recovery_.read(map);
    if (mode_ != Mode::edit) setMode(Mode::edit);
    if (map != map_) open(map);
    edit("recover", [&](Map& stored) {
        left.name = stored.name;
        left.file = stored.file;
        stored = std::move(left);
    });
    // With edits, the file stays until they are saved.
    if (std::ranges::count(world().unsavedMaps(), map) == 0) recovery_.discard(map);
    recovery_.flush(world());
    std::erase(recoverable_, map);
}

void Session::discardRecovery(const std::string& map) {
    recovery_.discard(map);
    std::erase(recoverable_, map);
}

void Session::end(bool keepsEdits) {
    if (keepsEdits) commit();
    recovery_.flush(world());
    if (keepsEdits) return;
    for (const std::string& map : world().unsavedMaps()) recovery_.discard(map);
}

} // namespace solaris::editor
