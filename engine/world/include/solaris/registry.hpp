#pragma once

#include <solaris/detail/dispatch.hpp>
#include <solaris/detail/field.hpp>
#include <solaris/events.hpp>
#include <solaris/game_behaviour.hpp>
#include <solaris/game_object.hpp>
#include <solaris/type.hpp>

#include <deque>
#include <initializer_list>
#include <new>
#include <span>
#include <string_view>
#include <type_traits>
#include <unordered_map>
#include <utility>
#include <vector>

namespace solaris {

template <class T> class TypeBuilder;

/// The game's classes, in order of name. The code that solstrip generates fills it; a game has no need to.
class Registry final : public TypeTable {
public:
    static const Registry& ofGame();

    /// `shipped`, here and in TypeBuilder, says whether the production profile has the thing as well.
    template <class T> TypeBuilder<T> behaviour(std::string_view name, bool shipped) { return {*this, name, shipped}; }

    bool derives(const Type& type, const Type& base) const override { return base.catchesPointer(type.throwPointer); }

    /// The overrides of one hook, in the order of their classes.
    std::span<const Hook* const> overridesOf(detail::Key hook) const;

private:
    template <class T> friend class TypeBuilder;

    Registry();
    void addHook(Type& type, const Hook& hook);

    std::deque<Hook> hooks_;
    std::unordered_map<detail::Key, std::vector<const Hook*>> overrides_;
};

/// Turns solstrip's facts about T into a Type. A class that merely implements a listener is of no use to a world, and
/// an abstract one only as the target of a Ref.
template <class T> class TypeBuilder {
public:
    TypeBuilder(Registry& registry, std::string_view name, bool shipped) : registry_(&registry) {
        if constexpr (isPart) {
            type_ = &registry.addType(name, detail::typeKey<T>());
            type_->shipped = shipped;
            type_->isObject = std::is_base_of_v<GameObject, T>;
            type_->isAbstract = !isCreatable;
            type_->cast = &detail::castTo<T>;
            type_->throwPointer = &throwPointer;
            type_->catchesPointer = &catchesPointer;
        }
        if constexpr (isCreatable) describeInstances();
    }

    template <auto Method, class Call> void hook(std::string_view name, bool shipped, Call /*call*/) {
        if constexpr (isCreatable && detail::Deliverable<Method>) {
            using Loops = detail::Dispatch<T, Call, detail::ArgumentsOf<Method>>;
            registry_->addHook(*type_, {.owner = type_,
                                        .key = detail::hookKey<Method>(),
                                        .name = name,
                                        .shipped = shipped,
                                        .callOne = &Loops::one,
                                        .callAll = &Loops::all});
        }
    }

    template <class Access>
    void property(std::string_view name, bool shipped, Access /*access*/,
                  std::initializer_list<Enumerator> enumerators = {}) {
        if constexpr (isCreatable) {
            using Field = detail::FieldAccess<T, Access>;
            static_assert(detail::PropertyType<typename Field::Held>,
                          "a SOL_PROPERTY must be a bool, integer, float, double, std::string, enum, solaris::Vec3, "
                          "solaris::Colour or solaris::Ref<T>, and not const");
            Property& property = type_->properties.emplace_back();
            property.name = name;
            property.shipped = shipped;
            property.enumerators = enumerators;
            property.get = &Field::get;
            property.set = &Field::set;
            detail::Field<typename Field::Held>::describe(property);
        }
    }

    void stripped([[maybe_unused]] std::string_view member) {
        SOL_EDITOR_BLOCK {
            if (type_ != nullptr) type_->stripped.push_back(member);
        }
    }

private:
    static constexpr bool isPart = std::is_base_of_v<Part, T>;
    static constexpr bool isCreatable = isPart && !std::is_abstract_v<T>;

    static_assert(!isPart || std::is_convertible_v<T*, Part*>,
                  "derive publicly from either solaris::GameBehaviour or solaris::GameObject, and only once");
    static_assert(!isCreatable || std::is_default_constructible_v<T>,
                  "the world creates behaviours and objects itself, so this class needs a public default constructor; "
                  "take its settings as SOL_PROPERTY fields, or make it abstract");

    // With no instance at hand, only a handler can tell at run time whether one class derives from another.
    // NOLINTBEGIN(misc-throw-by-value-catch-by-reference, bugprone-std-exception-baseclass)
    static void throwPointer() { throw static_cast<T*>(nullptr); }

    static bool catchesPointer(void (*thrower)()) {
        try {
            thrower();
        } catch (T*) {
            return true;
        } catch (...) { // NOLINT(bugprone-empty-catch)
        }
        return false;
    }
    // NOLINTEND(misc-throw-by-value-catch-by-reference, bugprone-std-exception-baseclass)

    void describeInstances() {
        type_->size = sizeof(T);
        type_->alignment = alignof(T);
        type_->construct = [](void* storage) -> Part* { return ::new (storage) T(); };
        type_->asPart = [](void* instance) -> Part* { return static_cast<T*>(instance); };
        if constexpr (std::is_base_of_v<RadiusListener, T>) {
            type_->asRadiusListener = [](void* instance) -> RadiusListener* { return static_cast<T*>(instance); };
        }
    }

    Registry* registry_;
    Type* type_ = nullptr;
};

} // namespace solaris

namespace solstrip {

/// Generated, once for each program.
void registerBehaviours(::solaris::Registry& registry);

} // namespace solstrip
