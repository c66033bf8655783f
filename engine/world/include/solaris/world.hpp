#pragma once

#include <solaris/blocks.hpp>
#include <solaris/detail/dispatch.hpp>
#include <solaris/events.hpp>
#include <solaris/figure.hpp>
#include <solaris/game_object.hpp>
#include <solaris/map_load.hpp>
#include <solaris/mode.hpp>
#include <solaris/random.hpp>
#include <solaris/sight.hpp>
#include <solstrip/annotations.hpp>

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

namespace solaris {

class GameBehaviour;

namespace detail {
class Stage;

struct Design;
struct ObjectDesign;

template <class... Parts> using FirstOrObject = std::tuple_element_t<0, std::tuple<Parts..., GameObject>>;
} // namespace detail

void printWarning(std::string_view message);

struct WorldSettings {
    std::shared_ptr<Content> content{};
    std::uint64_t seed = 1;
    int ticksPerSecond = 20;
    std::function<void(std::string_view)> warn = printWarning;
    /// Whether a hook that throws puts the world in Edit, where there is an editor, before the exception comes out.
    bool editsOnError = false;
    std::function<void(const std::string&)> playSound{};
};

struct Spawn {
    std::string prefab{};
    std::string name{};
    Vec3 at{};
};

/// One running map. All but `tick` may be called from inside a hook. What cannot be done there at once (starting,
/// cleaning up, changing the map or the mode) is done when the outermost call into the world ends.
class World {
public:
    explicit World(WorldSettings settings = {});
    World(const World&) = delete;
    World(World&&) = delete;
    World& operator=(const World&) = delete;
    World& operator=(World&&) = delete;
    ~World();

    /// Unloads the current map and builds this one. A map that does not fit the code throws, and changes nothing.
    void open(Map map);
    void openMap(std::string_view name);
    /// Does whatever of the load is left to do.
    void open(MapLoad load);
    MapLoad prepare(const WorldSource& source) const;
    void close();
    /// None if no map is open, and empty for ground that was generated without one.
    std::optional<std::string_view> mapName() const;
    /// The stored map, with its edits. Null if none is open.
    SOL_EDITOR_ONLY const Map* map() const;

    /// Changes the stored map, unless the result does not fit the code. Edit shows it at once, other modes at their
    /// next build.
    SOL_EDITOR_ONLY void edit(const std::function<void(Map&)>& change);
    /// The maps with edits that are not saved. The world keeps these while other maps are open.
    SOL_EDITOR_ONLY std::vector<std::string> unsavedMaps() const;
    /// One of those. It never changes, so another thread may read it.
    SOL_EDITOR_ONLY std::shared_ptr<const Map> unsavedMap(const std::string& name) const;
    /// Writes them, as edited: never with anything from a run.
    SOL_EDITOR_ONLY void save();

    SOL_EDITOR_ONLY_OR(::solaris::Mode::play) Mode mode() const { return mode_; }
    /// Builds the map afresh, even if the mode is the same.
    SOL_EDITOR_ONLY void setMode(Mode mode);

    void tick();
    /// False when a tick would run no hook, so that none needs scheduling.
    bool needsTicks() const;
    /// Since the map was last built.
    std::uint64_t ticks() const;

    /// Creates an object from behaviours and at most one subclass of GameObject, and refers to the first of them.
    /// A prefab gets those that it lacks.
    template <class... Parts> Ref<detail::FirstOrObject<Parts...>> spawn(Spawn spawn = {}) {
        return create<Parts...>(std::move(spawn), false);
    }

    /// Spawns a player. Destroying it makes it quit.
    template <class... Parts> Ref<detail::FirstOrObject<Parts...>> join(Spawn spawn = {}) {
        return create<Parts...>(std::move(spawn), true);
    }

    /// From now on the object hears nothing and references to it are empty; its `onCleanUp` follows.
    void destroy(GameObject& object);

    /// The object that has this id in the map, or else a persistent one from another map.
    ObjectRef find(std::string_view id) const;
    std::vector<ObjectRef> objects() const;
    /// These two take time for what is near, and keep the order of `objects`.
    std::vector<ObjectRef> objectsAt(Cell cell) const;
    std::vector<ObjectRef> objectsWithin(Vec3 centre, float radius) const;
    /// With the editor-only ones, except in Play.
    std::vector<ObjectRef> objectsInSight(const Sight& sight) const;
    std::vector<ObjectRef> players() const;
    SOL_EDITOR_ONLY ObjectRef findInEditor(std::string_view id) const;
    /// The game's objects, then the editor-only ones, which no other query shows.
    SOL_EDITOR_ONLY std::vector<ObjectRef> objectsInEditor() const;
    /// Grows whenever one of those is created or destroyed.
    SOL_EDITOR_ONLY std::uint64_t turnover() const;
    /// Those of the map's objects that this reference may be set to.
    SOL_EDITOR_ONLY std::vector<ObjectRef> targetsFor(const Part& owner, std::string_view property) const;
    /// Visits their parts, to run editor hooks. The random numbers that those draw are given back afterwards.
    SOL_EDITOR_ONLY void visitInEditor(const std::vector<ObjectRef>& objects, const std::function<void(Part&)>& visit);

    /// Runs the object's `onDraw` hooks, and gives back the random numbers that they draw.
    Figure figureOf(GameObject& object);
    /// Plays the game's asset of this name, if there is anything to play it on.
    void playSound(const std::string& name) const;

    /// `GameObject::get<T>` of every object that has one.
    template <class T> std::vector<Ref<T>> findAll() const {
        std::vector<Ref<T>> found;
        for (const ObjectRef& object : objects()) {
            if (const Ref<T> part = object->get<T>()) found.push_back(part);
        }
        return found;
    }

    Blocks& blocks() { return blocks_; }
    const Blocks& blocks() const { return blocks_; }
    /// False if the cell is air, or a subscriber cancelled.
    bool breakBlock(Cell cell, ObjectRef cause = {});
    /// False if the cell is taken, or a subscriber cancelled.
    bool placeBlock(Cell cell, std::string_view block, ObjectRef cause = {});

    /// Up to date with the blocks when it is returned.
    const NavGrid& navGrid();

    void interact(GameObject& player, GameObject& target);
    void damage(GameObject& target, float amount, ObjectRef cause = {});

    /// Calls a hook on all that subscribe to it: `emit<&HarvestListener::onHarvest>(3)`.
    template <auto Method, class... Values> void emit(Values&&... values) {
        deliver<Method>(nullptr, std::forward<Values>(values)...);
    }

    /// Calls a hook on one object and its behaviours.
    template <auto Method, class... Values> void send(GameObject& target, Values&&... values) {
        deliver<Method>(&target, std::forward<Values>(values)...);
    }

    /// Lets a game skip the work of an event that nobody would hear.
    template <auto Method> bool hasSubscribers() const { return hasSubscribers(detail::hookKey<Method>()); }

    /// Seeded anew each time the map is built.
    Random& random() { return random_; }

    /// Covers the blocks, and the place and the shipped properties of every shipped object.
    std::uint64_t stateHash() const;

private:
    friend class GameBehaviour;

    using SharedBlueprint = std::shared_ptr<const detail::Blueprint>;

    struct SOL_EDITOR_ONLY Unsaved {
        std::shared_ptr<const Map> saved;
        std::shared_ptr<const Map> edited{};
    };

    template <class... Parts> Ref<detail::FirstOrObject<Parts...>> create(Spawn spawn, bool isPlayer) {
        using First = detail::FirstOrObject<Parts...>;
        // Its own onStart may already have destroyed it.
        const ObjectRef object = create({detail::typeKey<Parts>()...}, std::move(spawn), isPlayer);
        return object ? object->get<First>() : Ref<First>();
    }

    template <auto Method, class... Values> void deliver(GameObject* target, Values&&... values) {
        static_assert(
            detail::Deliverable<Method>,
            "an event is a method of a SOL_HOOKS class, with parameters that can be copied or are lvalue references");
        detail::Signature<decltype(Method)>::pack(
            [this, target](void* arguments) { deliver(detail::hookKey<Method>(), target, arguments); },
            std::forward<Values>(values)...);
    }

    void deliver(detail::Key hook, GameObject* target, void* arguments);
    bool hasSubscribers(detail::Key hook) const;
    ObjectRef create(std::initializer_list<detail::Key> parts, Spawn spawn, bool isPlayer);
    bool changeBlock(detail::Key hook, BlockEvent event, std::string_view after);
    void reschedule(GameBehaviour& behaviour);

    template <class Work> void enter(Work work);
    MapLoad loadOf(Map map) const;
    void request(SharedBlueprint blueprint);
    SOL_EDITOR_ONLY void warnOf(const detail::Design& design) const;
    SOL_EDITOR_ONLY void fallBackToEdit();

    const detail::ObjectDesign& prefabNamed(const std::string& name);
    void bootstrap();
    void clear(bool keepPersistent);
    void build();
    void start();
    void announceMode();

    WorldSettings settings_;
    Random random_;
    Blocks blocks_;
    NavGrid navGrid_;
    std::unique_ptr<detail::Stage> stage_;
    SharedBlueprint current_;
    SharedBlueprint next_;                                                 // what the next bootstrap builds
    std::map<std::string, std::shared_ptr<const detail::Design>> prefabs_; // those that this map has spawned
    SOL_EDITOR_ONLY std::map<std::string, Unsaved> unsaved_;
    SOL_EDITOR_ONLY std::uint64_t edits_ = 0;
    SOL_EDITOR_ONLY bool isModeChanging_ = false;
    SOL_EDITOR_ONLY Mode mode_ = Mode::play;
    SOL_EDITOR_ONLY Mode nextMode_ = Mode::play;
    bool needsBootstrap_ = false;
    bool isBusy_ = false;
};

} // namespace solaris
