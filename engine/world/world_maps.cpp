// World: opening a map, and building it in each mode.

#include "blueprint.hpp"
#include "furnish.hpp"
#include "world_entry.hpp"

namespace solaris {
namespace {

/// Unlike an event, this reaches parts that have not started, which in Edit is all of them.
template <auto Method, class... Values> void tellShipped(const std::vector<ObjectRef>& objects, Values... values) {
    if (Registry::ofGame().overridesOf(detail::hookKey<Method>()).empty()) return;
    for (const ObjectRef& object : objects) {
        if (!object) continue;
        for (const detail::Member& member : detail::recordOf(*object).members) {
            if (member.type->shipped && object) detail::callHook<Method>(member, values...);
        }
    }
}

} // namespace

MapLoad World::prepare(const WorldSource& source) const {
    if (source.map.empty() && !source.terrain)
        throw Error("there is nothing to open; name a map, or give a terrain to generate");
    MapLoad load;
    load.content_ = settings_.content;
    load.name_ = source.map;
    load.terrain_ = source.terrain;
    if (source.map.empty()) load.map_ = std::make_shared<const Map>();
    SOL_EDITOR_BLOCK {
        load.edits_ = edits_;
        load.earlier_ = next_;
        if (unsaved_.contains(source.map)) load.map_ = unsavedMap(source.map);
    }
    return load;
}

MapLoad World::loadOf(Map map) const {
    MapLoad load;
    load.content_ = settings_.content;
    load.map_ = std::make_shared<const Map>(std::move(map));
    return load;
}

void World::open(Map map) {
    open(loadOf(std::move(map)));
}

void World::openMap(std::string_view name) {
    open(prepare({.map = std::string(name)}));
}

void World::open(MapLoad load) {
    SOL_EDITOR_BLOCK {
        if (!load.name_.empty() && load.edits_ != edits_) load = prepare({.map = load.name_, .terrain = load.terrain_});
    }
    if (load.blueprint_ == nullptr) load.loadWorld();
    warnOf(load.blueprint_->design);
    request(std::move(load.blueprint_));
}

// A shipped game has nothing to warn of: cooking has refused it.
void World::warnOf(const detail::Design& design) const {
    for (const detail::Unknown& each : design.unknown) {
        settings_.warn(locate(each.where, "warning: " + describe(each, stage_->registry())));
    }
}

void World::close() {
    request(nullptr);
}

std::optional<std::string_view> World::mapName() const {
    if (current_ == nullptr) return std::nullopt;
    return current_->map->name;
}

void World::setMode(Mode mode) {
    nextMode_ = mode;
    isModeChanging_ = true;
    request(next_);
}

void World::fallBackToEdit() {
    // Each attempt gets past the hook that threw.
    do {
        try {
            setMode(Mode::edit);
            bootstrap();
        } catch (const Error& error) {
            settings_.warn(error.what());
        }
    } while (needsBootstrap_ && mode_ != Mode::edit);
}

void World::request(SharedBlueprint blueprint) {
    enter([&] {
        next_ = std::move(blueprint);
        needsBootstrap_ = true;
    });
}

void World::bootstrap() {
    // What a departing map asks for is ignored, or it could keep the game from ever ending.
    const SharedBlueprint next = next_;
    SOL_EDITOR_ONLY const Mode nextMode = nextMode_;
    bool keepPersistent = next != nullptr;
    SOL_EDITOR_BLOCK {
        keepPersistent = keepPersistent && !isModeChanging_;
    }
    try {
        clear(keepPersistent);
    } catch (...) {
        next_ = next;
        throw;
    }
    current_ = next_ = next;
    SOL_EDITOR_BLOCK {
        mode_ = nextMode_ = nextMode;
        isModeChanging_ = false;
    }
    needsBootstrap_ = false;
    if (current_ == nullptr) return;
    build();
    start();
}

void World::clear(bool keepPersistent) {
    stage_->clear(current_ == nullptr ? std::string_view() : current_->map->name, keepPersistent);
    blocks_ = {};
    navGrid_ = {};
    prefabs_.clear();
    random_ = Random(settings_.seed);
}

void World::build() {
    blocks_ = current_->blocks;
    navGrid_ = current_->grid;
    try {
        furnish(*stage_, current_->design, current_->map->name);
    } catch (...) { // from a constructor
        clear(false);
        current_ = nullptr;
        // An editor keeps the stored map, so that an edit can mend it.
        if (!hasEditor()) next_ = nullptr;
        throw;
    }
}

void World::start() {
    if (mode() != Mode::edit) stage_->begin();
    announceMode();
    stage_->settle();
    detail::broadcast<&MapListener::onMapEnter>(stage_->population(), current_->map->name);
    stage_->settle();
}

void World::announceMode() {
    // Not those that these hooks spawn, which have yet to start.
    const std::vector<ObjectRef> shipped = objects();
    SOL_EDITOR_ONLY const std::vector<ObjectRef> all = objectsInEditor();
    tellShipped<&ModeListener::onModeChange>(shipped, mode());
    if (mode() == Mode::play) tellShipped<&ModeListener::onPlay>(shipped);
    SOL_EDITOR_BLOCK {
        visitInEditor(all, [this](const Part& part) {
            if (mode_ == Mode::edit) detail::callHook<&ModeListener::onEdit>(detail::memberOf(part));
            if (mode_ == Mode::debug) detail::callHook<&ModeListener::onDebug>(detail::memberOf(part));
        });
    }
}

} // namespace solaris
