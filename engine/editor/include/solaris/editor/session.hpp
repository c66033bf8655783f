#pragma once

#include <solaris/app.hpp>
#include <solaris/editor/history.hpp>
#include <solaris/editor/recovery.hpp>

#include <functional>
#include <optional>

namespace solaris::editor {

using Change = std::function<void(Map&)>;

/// One person's work on a game's maps: which map it is, the runs that try it out, and the edits with their history.
class Session {
public:
    /// The game has begun on `map`, in any mode.
    Session(Game& game, const std::filesystem::path& folder, std::string map, SetUp setUp);

    /// The map that Edit shows, wherever a run has gone.
    const std::string& mapName() const { return map_; }
    std::vector<std::string> mapNames() const;
    const Prefabs& prefabs() const { return *prefabs_; }
    /// The edits to the map that was open stay, unsaved.
    void open(const std::string& map);
    /// Writes a new map with this ground, or else with a small floor, and opens it.
    void create(const std::string& map, const std::optional<Terrain>& terrain);
    void save();
    bool hasUnsavedEdits() const;

    /// Ends the states, reads and builds the map afresh, and for Play or Debug begins the game on it.
    void setMode(Mode mode);
    /// Call it for each frame. It notices a mode that was set on the world itself, and keeps the recovery files.
    void follow();

    /// It follows the edits, and their undoing: see `Step::follow`.
    const std::string& selectedId() const { return selectedId_; }
    void select(std::string id) { selectedId_ = std::move(id); }

    /// One step of the history. A change that throws, or that does not fit the code, changes nothing.
    void edit(const std::string& label, const Change& change);
    /// An edit that is still being typed or dragged. It replaces a draft with the same label, and is made by `commit`
    /// or before anything else is done.
    void draft(std::string label, Change change);
    bool hasDraft() const { return draft_.has_value(); }
    void commit();
    void dropDraft();
    const History& history() { return histories_[map_]; }
    void undo() { replay(true); }
    void redo() { replay(false); }

    /// The maps with edits that an earlier editor left behind. Each waits to be recovered or discarded.
    const std::vector<std::string>& recoverable() const { return recoverable_; }
    void recover(const std::string& map);
    void discardRecovery(const std::string& map);
    /// Leaves recovery files for the unsaved edits, or else none.
    void end(bool keepsEdits);

private:
    struct Draft {
        std::string label;
        Change change;
    };

    World& world() const { return game_->world(); }
    void enter(const std::string& map, Mode mode);
    void endRun();
    void begin();
    void requireEdit() const;
    void make(const Change& change, const std::function<void()>& whenMade);
    void replay(bool isBackward);

    Game* game_;
    std::filesystem::path folder_;
    std::string map_;
    SetUp setUp_;
    Mode mode_;
    std::optional<Camera> editCamera_;
    std::shared_ptr<const Prefabs> prefabs_;
    std::map<std::string, History> histories_;
    std::string selectedId_;
    std::optional<Draft> draft_;
    Recovery recovery_;
    std::vector<std::string> recoverable_;
};

} // namespace solaris::editor
