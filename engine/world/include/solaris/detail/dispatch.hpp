#pragma once

#include <solaris/type.hpp>

#include <tuple>
#include <type_traits>
#include <utility>

namespace solaris::detail {

template <class Method> struct Signature {
    using Arguments = void;
};

template <class Result, class Class, class... Parameters, bool NoThrow>
struct Signature<Result (Class::*)(Parameters...) noexcept(NoThrow)> {
    // Every subscriber gets the same arguments, so none of them may be used up by the first.
    using Arguments =
        std::conditional_t<(std::is_constructible_v<Parameters, Parameters&> && ...), std::tuple<Parameters...>, void>;

    /// Converts the values as a call of the hook would, so that a temporary lives until `use` is done with it.
    template <class Use> static void pack(Use use, Parameters... values) {
        std::tuple<Parameters...> arguments(std::forward<Parameters>(values)...);
        use(&arguments);
    }
};

template <class Result, class Class, class... Parameters, bool NoThrow>
struct Signature<Result (Class::*)(Parameters...) const noexcept(NoThrow)>
    : Signature<Result (Class::*)(Parameters...)> {};

template <auto Method> using ArgumentsOf = Signature<decltype(Method)>::Arguments;

/// A hook that the world can deliver. The others can still be called as the virtual methods they are.
template <auto Method>
concept Deliverable = !std::is_void_v<ArgumentsOf<Method>>;

/// Rethrows the exception in flight as an Error that names the object and the hook.
[[noreturn]] void failInHook(const Hook& hook, void* instance);

/// The loops of one hook of one class. `Call` calls the override by its name, so it is inlined into them.
template <class T, class Call, class Arguments> struct Dispatch;

template <class T, class Call, class... Parameters> struct Dispatch<T, Call, std::tuple<Parameters...>> {
    static void one(const Hook& hook, void* instance, void* arguments) {
        std::apply([&](auto&... values) { call(hook, instance, values...); }, unpack(arguments));
    }

    static void all(const Hook& hook, const Pool& pool, Lane lane, void* arguments) {
        // Local copies of the values stay in registers, whatever the hook writes to.
        const auto loop = [&](Parameters... values) {
            pool.forEach(lane, sizeof(T), [&](void* instance) { call(hook, instance, values...); });
        };
        std::apply(loop, unpack(arguments));
    }

private:
    static std::tuple<Parameters...>& unpack(void* arguments) {
        return *static_cast<std::tuple<Parameters...>*>(arguments);
    }

    static void call(const Hook& hook, void* instance, Parameters&... values) {
        try {
            static_cast<void>(Call{}(*static_cast<T*>(instance), values...));
        } catch (...) {
            failInHook(hook, instance);
        }
    }
};

} // namespace solaris::detail
