#include "map_builder.hpp"
#include "stage.hpp"
#include "state_hash.hpp"

#include <solaris/world.hpp>

#include <fmt/core.h>

namespace solaris {
namespace {

using detail::Lane;

class BusyScope {
public:
    explicit BusyScope(bool& isBusy) : isBusy_(&isBusy) { isBusy = true; }
    BusyScope(const BusyScope&) = delete;
    BusyScope& operator=(const BusyScope&) = delete;
    ~BusyScope() { *isBusy_ = false; }

private:
    bool* isBusy_;
};

float secondsPerTick(int ticksPerSecond) {
    if (ticksPerSecond < 1) throw Error(fmt::format("ticksPerSecond is {}; make it 1 or more", ticksPerSecond));
    return 1.0F / static_cast<float>(ticksPerSecond);
}

void append(std::vector<ObjectRef>& refs, const detail::Population& population) {
    for (GameObject* object : population.objects()) refs.emplace_back(*object);
}

/// Unlike an event, this reaches parts that have not started, which in Edit is all of them.
template <auto Method, class... Values> void tellShipped(const detail::Population& population, Values... values) {
    for (GameObject* object : population.objects()) {
        for (const detail::Member& member : detail::recordOf(*object).members) {
            if (member.type->shipped && !object->isDestroyed()) detail::callHook<Method>(member, values...);
        }
    }
}

std::vector<const Type*> typesToSpawn(std::initializer_list<detail::Key> parts, const Registry& registry) {
    const Type* const plain = registry.withKey(detail::typeKey<GameObject>());
    std::vector<const Type*> types{plain};
    for (const detail::Key key : parts) {
        const Type* const type = registry.withKey(key);
        if (type == nullptr || type->construct == nullptr) {
            throw Error(
                "cannot spawn that class; name a behaviour or a GameObject that is not abstract, not a template "
                "and not declared inside a function");
        }
        if (!type->isObject) {
            types.push_back(type);
        } else if (const Type* other = std::exchange(types.front(), type); other != plain) {
            throw Error(fmt::format("cannot spawn an object that is both a {} and a {}; name one of them", other->name,
                                    type->name));
        }
    }
    return types;
}

} // namespace

void printWarning(std::string_view message) {
    fmt::print(stderr, "{}\n", message);
}

World::World(WorldSettings settings)
    : settings_(std::move(settings)), random_(settings_.seed),
      stage_(std::make_unique<detail::Stage>(*this, Registry::ofGame(), secondsPerTick(settings_.ticksPerSecond))) {}

World::~World() {
    // Each attempt gets past the hook that threw, so that the others are still cleaned up.
    do {
        try {
            close();
        } catch (const Error& error) {
            settings_.warn(error.what());
        }
    } while (needsBootstrap_);
}

/// Every call that may run a hook goes through here, and the outermost one does what the hooks left to be done.
template <class Work> void World::enter(Work work) {
    if (isBusy_) {
        work();
        return;
    }
    const BusyScope scope(isBusy_);
    work();
    stage_->settle();
    while (needsBootstrap_) bootstrap();
}

void World::open(Map map) {
    requestMap(std::make_shared<const Map>(std::move(map)));
}

void World::openMap(std::string_view name) {
    open(loadMap(settings_.mapFolder, name));
}

void World::close() {
    requestMap(nullptr);
}

void World::setMode(Mode mode) {
    nextMode_ = mode;
    requestMap(nextMap_);
}

void World::requestMap(std::shared_ptr<const Map> map) {
    enter([&] {
        nextMap_ = std::move(map);
        needsBootstrap_ = true;
    });
}

void World::bootstrap() {
    // What a departing map asks for is ignored, or it could keep the game from ever ending.
    const std::shared_ptr<const Map> next = nextMap_;
    SOL_EDITOR_ONLY const Mode nextMode = nextMode_;
    clear();
    SOL_EDITOR_BLOCK {
        mode_ = nextMode_ = nextMode;
    }
    needsBootstrap_ = false;

    nextMap_ = next;
    const bool isNew = std::exchange(map_, next) != next;
    if (next == nullptr) return;
    build(isNew);
    start();
}

void World::clear() {
    stage_->clear(map_ == nullptr ? std::string_view() : map_->name);
    blocks_ = {};
    random_ = Random(settings_.seed);
}

void World::build(bool reportWarnings) {
    try {
        for (const std::string& warning : detail::buildMap(*map_, *stage_, blocks_)) {
            if (reportWarnings) settings_.warn(warning);
        }
    } catch (...) {
        clear();
        map_ = nextMap_ = nullptr;
        throw;
    }
}

void World::start() {
    if (mode() != Mode::edit) stage_->begin();
    announceMode();
    stage_->settle();
    detail::broadcast<&MapListener::onMapEnter>(stage_->population(), map_->name);
    stage_->settle();
}

void World::announceMode() {
    tellShipped<&ModeListener::onModeChange>(stage_->population(), mode());
    if (mode() == Mode::play) tellShipped<&ModeListener::onPlay>(stage_->population());
    SOL_EDITOR_BLOCK {
        forEachInEditor([this](const Part& part) {
            if (mode_ == Mode::edit) detail::callHook<&ModeListener::onEdit>(detail::memberOf(part));
            if (mode_ == Mode::debug) detail::callHook<&ModeListener::onDebug>(detail::memberOf(part));
        });
    }
}

void World::tick() {
    if (isBusy_) throw Error("World::tick was called from inside a hook; only the main loop may call it");
    enter([this] {
        if (stage_->isRunning()) stage_->tick();
    });
}

bool World::needsTicks() const {
    return stage_->scheduler().hasWork() || stage_->players().isWatched();
}

std::uint64_t World::ticks() const {
    return stage_->scheduler().now();
}

void World::reschedule(GameBehaviour& behaviour) {
    enter([&] { stage_->scheduler().noteChange(detail::memberOf(behaviour)); });
}

ObjectRef World::create(std::initializer_list<detail::Key> parts, Spawn spawn, bool isPlayer) {
    if (map_ == nullptr) throw Error("cannot spawn while no map is open; open one first");
    std::vector<const Type*> types = typesToSpawn(parts, stage_->registry());
    const bool isEditorOnly = !types.front()->shipped;
    ObjectRef object;
    enter([&] {
        object = stage_->create({.types = std::move(types),
                                 .name = std::move(spawn.name),
                                 .at = spawn.at,
                                 .isPlayer = isPlayer,
                                 .isEditorOnly = isEditorOnly});
    });
    return object;
}

void World::destroy(GameObject& object) {
    enter([&] { stage_->destroy(object); });
}

ObjectRef World::find(std::string_view id) const {
    for (GameObject* object : stage_->population().objects()) {
        if (!object->isRuntime() && object->id() == id) return *object;
    }
    return {};
}

std::vector<ObjectRef> World::objects() const {
    std::vector<ObjectRef> refs;
    append(refs, stage_->population());
    return refs;
}

std::vector<ObjectRef> World::objectsInEditor() const {
    std::vector<ObjectRef> refs = objects();
    append(refs, stage_->editorPopulation());
    return refs;
}

void World::forEachInEditor(const std::function<void(Part&)>& visit) {
    enter([&] {
        const Random before = random_;
        for (const ObjectRef& object : objectsInEditor()) {
            if (!object) continue;
            for (Part* part : object->parts()) {
                if (object) visit(*part);
            }
        }
        random_ = before;
    });
}

std::vector<ObjectRef> World::players() const {
    return stage_->players().list();
}

bool World::breakBlock(Cell cell, ObjectRef cause) {
    const std::string_view block = blocks_.at(cell);
    return !block.empty() && changeBlock(detail::hookKey<&BlockListener::onBlockBreak>(), {cell, block, cause}, {});
}

bool World::placeBlock(Cell cell, std::string_view block, ObjectRef cause) {
    if (block.empty()) throw Error("cannot place a block with no name; use breakBlock to empty a cell");
    return blocks_.at(cell).empty() &&
           changeBlock(detail::hookKey<&BlockListener::onBlockPlace>(), {cell, block, cause}, block);
}

bool World::changeBlock(detail::Key hook, BlockEvent event, std::string_view after) {
    bool changed = false;
    enter([&] {
        const std::string_view before = blocks_.at(event.cell());
        std::tuple<BlockEvent&> arguments(event);
        deliver(hook, nullptr, &arguments);
        // A subscriber that has put something else there has had the last word.
        changed = !event.isCancelled() && blocks_.at(event.cell()) == before;
        if (changed) blocks_.set(event.cell(), after);
    });
    return changed;
}

void World::interact(GameObject& player, GameObject& target) {
    send<&PlayerListener::onPlayerInteract>(target, player);
}

void World::damage(GameObject& target, float amount, ObjectRef cause) {
    send<&DamageListener::onDamage>(target, amount, cause);
}

void World::deliver(detail::Key hook, GameObject* target, void* arguments) {
    enter([&] {
        if (target == nullptr) {
            stage_->population().broadcast(hook, Lane::listening, arguments);
            return;
        }
        for (const detail::Member& member : detail::recordOf(*target).members) {
            if (member.pool->includes(Lane::listening, member.slot)) detail::callHook(member, hook, arguments);
        }
    });
}

bool World::hasSubscribers(detail::Key hook) const {
    return stage_->population().hasSubscribers(hook, Lane::listening);
}

std::uint64_t World::stateHash() const {
    return detail::hashState(blocks_, stage_->population());
}

} // namespace solaris
