#include <solaris/detail/dispatch.hpp>
#include <solaris/type.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace solaris {
namespace {

std::string describeCurrentException() {
    try {
        throw;
    } catch (const std::exception& error) {
        return error.what();
    } catch (...) {
        return "it threw something that is not a std::exception";
    }
}

} // namespace

const Hook* findHook(const Type& type, detail::Key hook) {
    const auto found = std::ranges::find(type.hooks, hook, &Hook::key);
    return found == type.hooks.end() ? nullptr : *found;
}

void detail::failInHook(const Hook& hook, void* instance) {
    const GameObject& object = hook.owner->asPart(instance)->object();
    throw HookError(fmt::format("in {}::{} of '{}' at {}: {}", hook.owner->name, hook.name, labelOf(object),
                                toString(object.position()), describeCurrentException()));
}

} // namespace solaris
