#include <solaris/registry.hpp>

namespace solaris {
namespace {

template <class Table, class Name> const Type* lookUp(const Table& table, Name name) {
    const auto found = table.find(name);
    return found == table.end() ? nullptr : found->second;
}

} // namespace

const Registry& Registry::ofGame() {
    static const Registry registry;
    return registry;
}

Registry::Registry() {
    behaviour<GameObject>("solaris::GameObject", true);
    behaviour<GameBehaviour>("solaris::GameBehaviour", true);
    solstrip::registerBehaviours(*this);
}

const Type* Registry::named(std::string_view name) const {
    return lookUp(byName_, name);
}

const Type* Registry::withKey(detail::Key type) const {
    return lookUp(byKey_, type);
}

std::span<const Hook* const> Registry::overridesOf(detail::Key hook) const {
    const auto found = overrides_.find(hook);
    if (found == overrides_.end()) return {};
    return found->second;
}

Type& Registry::addType(std::string_view name, detail::Key key) {
    Type& type = types_.emplace_back();
    type.name = name;
    type.key = key;
    type.index = types_.size() - 1;
    byName_[name] = &type;
    byKey_[key] = &type;
    return type;
}

void Registry::addHook(Type& type, const Hook& hook) {
    const Hook* const stored = &hooks_.emplace_back(hook);
    type.hooks.push_back(stored);
    overrides_[hook.key].push_back(stored);
}

} // namespace solaris
