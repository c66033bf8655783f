#pragma once

// Each of these is one file.

#include "bench.hpp"
#include "search_list.hpp"

#include <solaris/editor/console.hpp>
#include <solaris/property.hpp>

namespace solaris::editor {

void drawTopBar(Bench& bench);
/// With the latest message above it.
void drawStatusBar(Bench& bench, std::string_view pointedAt);
void drawHooks(Bench& bench);
SOL_ONLY(gizmos) void drawGizmos(Bench& bench);

/// The hooks that a class has in the shipped game, and all that it loses there.
std::vector<std::string> shippedHooksOf(const Type& type);
std::vector<std::string> strippedOf(const Type& type);

class Palette {
public:
    void draw(Bench& bench);

private:
    void drawPrefabs(Bench& bench);
    void drawBlocks(Bench& bench);

    std::string search_;
};

/// A control that fits each kind of property.
class Controls {
public:
    /// The new value, if the user has changed it.
    std::optional<Value> draw(Bench& bench, Part& part, const Property& property);
    /// False, too, for a change that would lose a letter.
    static bool drawText(Bench& bench, std::string& value);

private:
    bool drawReference(Bench& bench, Part& part, const Property& property, AnyRef& value);

    SearchList list_;
    std::vector<ObjectRef> targets_; // of the picker that is open
    std::vector<ObjectRef> shown_;
};

class Inspector {
public:
    void draw(Bench& bench);

private:
    void drawPart(Bench& bench, Part& part, const StoredObject* stored);
    void drawProperty(Bench& bench, Part& part, const Property& property, const StoredObject* stored);
    void drawMap(Bench& bench);
    void drawAdder(Bench& bench, const GameObject& object);

    Controls controls_;
    std::optional<Terrain> terrain_; // The map has it only once a drag is over.
    SearchList behaviours_;
};

/// Every live object, as the slots of a chest.
class SOL_ONLY(introspection) ObjectGrid {
public:
    void draw(Bench& bench);

private:
    void refresh(Bench& bench);

    std::vector<ObjectRef> shown_;
    std::size_t total_ = 0;
    std::string search_; // these three as they were when `shown_` was made
    std::uint64_t turnover_ = 0;
    double time_ = -1;
};

class ConsolePanel final : private Desk {
public:
    explicit ConsolePanel(Bench& bench) : Desk(bench.world()), bench_(&bench) {}

    void draw();
    /// Opens it, with the keyboard in it.
    void focus();

private:
    void setMode(Mode mode) override { bench_->session.setMode(mode); }
    void open(const std::string& map) override { bench_->session.open(map); }
    std::string introspect(std::string_view search) override;

    void assist(ImGuiInputTextCallbackData& field);
    void submit();

    Bench* bench_;
    std::string line_;
    std::vector<std::string> maps_;
    std::vector<std::string> history_;
    std::size_t recalled_ = 0;
    double shownUpTo_ = 0; // the time of the last message that it has scrolled to
    bool wantsKeyboard_ = false;
};

class Dialogs {
public:
    void draw(Bench& bench);

private:
    void drawCreate(Bench& bench);
    void drawOpen(Bench& bench);

    std::string name_;
    std::optional<Terrain> terrain_;
    std::vector<std::string> maps_;
    SearchList list_;
};

/// True if it was changed.
bool drawTerrain(std::optional<Terrain>& terrain);

} // namespace solaris::editor
