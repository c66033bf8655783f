#include "bench.hpp"

#include <solaris/editor/edits.hpp>
#include <solaris/editor/head_icons.hpp>
#include <solaris/scene.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace solaris::editor {

std::string captionOf(const GameObject& object) {
    return object.name() == object.id() || object.isRuntime() ? object.name()
                                                              : fmt::format("{} ({})", object.name(), object.id());
}

Bench::Bench(Workplace workplace)
    : session(*workplace.game, workplace.data / "maps", workplace.map, workplace.setUp),
      heads(*workplace.window, workplace.scene->atlas()), place_(std::move(workplace)) {}

void Bench::select(ObjectRef object) {
    if (object != selected()) ++selections_;
    selected_ = object;
    session.select(object ? object->id() : "");
}

ObjectRef Bench::selected() {
    if (!selected_ && !session.selectedId().empty()) selected_ = world().findInEditor(session.selectedId());
    return selected_;
}

const StoredObject* Bench::selectedInMap() {
    if (!isEditing() || !selected() || world().map() == nullptr) return nullptr;
    const std::vector<StoredObject>& objects = world().map()->objects;
    const std::string& id = session.selectedId();
    if (indexInMap_ >= objects.size() || objects[indexInMap_].id != id)
        indexInMap_ = static_cast<std::size_t>(std::ranges::find(objects, id, &StoredObject::id) - objects.begin());
    return indexInMap_ < objects.size() ? &objects[indexInMap_] : nullptr;
}

void Bench::lookAtSelected() {
    if (selected()) place_.game->camera().focus = selected()->position() + toFoot;
}

void Bench::drawHead(ImDrawList& list, ImVec2 at, float side, const GameObject& object) {
    std::string name = object.name();
    SOL_BLOCK(icons) {
        attempt([&] { name = icons::iconOf(object); });
    }
    heads.draw(list, at, side, name);
}

void Bench::attempt(const std::function<void()>& action) {
    try {
        action();
    } catch (const std::exception& error) {
        say(error.what(), ink::bad);
    }
}

void Bench::work() {
    for (const std::function<void()>& action : std::exchange(waiting_, {})) attempt(action);
}

void Bench::change(const std::string& what, std::function<void(StoredObject&)> change) {
    later([this, what, id = session.selectedId(), change = std::move(change)] {
        session.draft(fmt::format("{} of {}", what, id), [id, change](Map& map) { change(map.object(id)); });
    });
}

void Bench::changeId(const std::string& id) {
    later([this, before = session.selectedId(), id] {
        session.draft("id of " + before,
                      [this, before, id](Map& map) { editor::changeId(map, session.prefabs(), before, id); });
    });
}

void Bench::add(const std::string& label, StoredObject object) {
    later(
        [this, label, object = std::move(object)] { session.edit(label, [&](Map& map) { addObject(map, object); }); });
}

void Bench::duplicate() {
    later([this] {
        session.commit();
        if (selectedInMap() == nullptr) return;
        StoredObject copy = *selectedInMap();
        copy.at.x += 1;
        add("copy of " + session.selectedId(), copy);
    });
}

void Bench::remove(const std::string& id) {
    later(
        [this, id] { session.edit("removal of " + id, [&](Map& map) { removeObject(map, session.prefabs(), id); }); });
}

void Bench::save() {
    later([this] {
        session.save();
        say("Saved", ink::good);
    });
}

void Bench::say(std::string text, Colour colour) {
    constexpr std::size_t mostMessages = 500;
    // What fails in each frame is said once.
    if (colour == ink::bad && !log_.empty() && log_.back().text == text) log_.pop_back();
    log_.push_back({.text = std::move(text), .colour = colour, .time = ImGui::GetTime()});
    if (log_.size() > mostMessages) log_.pop_front();
}

} // namespace solaris::editor
