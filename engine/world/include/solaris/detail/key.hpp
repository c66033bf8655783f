#pragma once

namespace solaris::detail {

/// Tells one class or hook from another. Unlike typeid, it needs no complete type and works for member pointers.
using Key = const void*;

// Writable, or a linker that folds equal constants could give two of them one address.
template <class T> inline char typeAnchor = 0;     // NOLINT(*-non-const-global-variables)
template <auto Method> inline char hookAnchor = 0; // NOLINT(*-non-const-global-variables)

template <class T> constexpr Key typeKey() {
    return &typeAnchor<T>;
}

template <auto Method> constexpr Key hookKey() {
    return &hookAnchor<Method>;
}

} // namespace solaris::detail
