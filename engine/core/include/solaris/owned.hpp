#pragma once

#include <memory>

namespace solaris {

template <auto Release> struct Releaser {
    void operator()(auto* thing) const { Release(thing); }
};

/// What a C library made, with the function that gives it back.
template <class T, auto Release> using Owned = std::unique_ptr<T, Releaser<Release>>;

} // namespace solaris
