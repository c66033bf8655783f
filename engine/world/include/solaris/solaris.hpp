#pragma once

// All that a game's behaviours need.

#include <solaris/colour.hpp>
#include <solaris/events.hpp>
#include <solaris/figure.hpp>
#include <solaris/game_behaviour.hpp>
#include <solaris/game_object.hpp>
#include <solaris/mode.hpp>
#include <solaris/world.hpp>
