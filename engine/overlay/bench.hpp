#pragma once

#include "gui.hpp"
#include "heads.hpp"

#include <solaris/editor/session.hpp>
#include <solaris/overlay.hpp>

#include <deque>

namespace solaris::editor {

enum class Tool : std::uint8_t { select, place, paint, erase };
enum class Dialog : std::uint8_t { none, create, open, close };

struct Message {
    std::string text;
    Colour colour;
    double time = 0;
};

/// Its name, and its id if that is another.
std::string captionOf(const GameObject& object);

/// What the panels share. While they draw, they hold pointers into the world, so each change to it waits for `work`.
class Bench {
public:
    explicit Bench(Workplace workplace);

    const Workplace& place() const { return place_; }
    World& world() const { return place_.game->world(); }
    bool isEditing() const { return world().mode() == Mode::edit; }

    /// An object of the map stays selected when the map is built again.
    void select(ObjectRef object);
    ObjectRef selected();
    /// Grows when another object is selected.
    int selections() const { return selections_; }
    void lookAtSelected();
    /// Null unless the selected object can be edited now.
    const StoredObject* selectedInMap();

    void drawHead(ImDrawList& list, ImVec2 at, float side, const GameObject& object);

    void later(std::function<void()> action) { waiting_.push_back(std::move(action)); }
    /// Does what waits, and reports what fails.
    void work();
    void attempt(const std::function<void()>& action);

    /// These wait too. The first changes the selected object, and is a draft until no control is held.
    void change(const std::string& what, std::function<void(StoredObject&)> change);
    void changeId(const std::string& id);
    void add(const std::string& label, StoredObject object);
    void duplicate();
    void remove(const std::string& id);
    void save();

    void say(std::string text, Colour colour = ink::plain);
    const std::deque<Message>& log() const { return log_; }

    Session session;
    Heads heads;
    Tool tool = Tool::select;
    std::string prefab; ///< to place; empty for a bare object
    std::string block = "stone";
    int brushHeight = 1;
    Dialog dialog = Dialog::none;
    bool showsConsole = false;
    bool showsHooks = false;
    bool showsObjects = false;
    std::string objectSearch;
    bool isClosed = false;

private:
    Workplace place_;
    ObjectRef selected_;
    int selections_ = 0;
    std::size_t indexInMap_ = 0; // where it was last found
    std::vector<std::function<void()>> waiting_;
    std::deque<Message> log_;
};

} // namespace solaris::editor
