#include <solaris/registry.hpp>

namespace solaris {

const Registry& Registry::ofGame() {
    static const Registry registry;
    return registry;
}

Registry::Registry() {
    behaviour<GameObject>("solaris::GameObject", true);
    behaviour<GameBehaviour>("solaris::GameBehaviour", true);
    solstrip::registerBehaviours(*this);
}

std::span<const Hook* const> Registry::overridesOf(detail::Key hook) const {
    const auto found = overrides_.find(hook);
    if (found == overrides_.end()) return {};
    return found->second;
}

void Registry::addHook(Type& type, const Hook& hook) {
    const Hook* const stored = &hooks_.emplace_back(hook);
    type.hooks.push_back(stored);
    overrides_[hook.key].push_back(stored);
}

} // namespace solaris
