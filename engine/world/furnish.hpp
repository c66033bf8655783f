#pragma once

#include "stage.hpp"

#include <solaris/detail/design.hpp>

namespace solaris::detail {

/// Creates a map's objects and sets their properties, but starts nothing. A persistent one that is still alive from an
/// earlier visit stands in for itself.
void furnish(Stage& stage, const Design& design, std::string_view map);

/// Sets the properties of a new object. `targets` holds the objects that its references mean, by their index.
void assign(GameObject& object, const ObjectDesign& design, std::span<GameObject* const> targets);

} // namespace solaris::detail
