#pragma once

#include <solaris/figure.hpp>

#include <cstdint>

namespace quarry {

struct Person {
    solaris::Colour skin;
    solaris::Colour shirt;
    bool isHurt = false;
    bool isReaching = false;
    std::uint64_t stride = 0; ///< the tick while it walks, and 0 while it stands
};

/// Miners and zombies have one build.
inline void drawPerson(solaris::Figure& figure, Person person) {
    using solaris::rgb;
    if (person.isHurt) person.skin = person.shirt = rgb(0xff5a4f);
    const float swing = person.stride / 3 % 2 == 0 ? 0.8F : -0.8F;
    for (const float side : {-0.13F, 0.13F})
        figure.box({side, 0, person.stride == 0 ? 0 : side * swing}, {0.22F, 0.5F, 0.24F}, rgb(0x35456b));
    figure.box({.y = 0.5F}, {0.54F, 0.56F, 0.32F}, person.shirt);
    for (const float side : {-0.36F, 0.36F}) {
        person.isReaching ? figure.box({side, 0.85F, 0.22F}, {0.18F, 0.18F, 0.62F}, person.skin)
                          : figure.box({side, 0.52F, 0}, {0.18F, 0.52F, 0.18F}, person.skin);
    }
    figure.box({.y = 1.06F}, {0.48F, 0.44F, 0.48F}, person.skin);
    for (const float side : {-0.11F, 0.11F}) figure.box({side, 1.24F, 0.25F}, {0.09F, 0.1F, 0.02F}, rgb(0x20242c));
}

} // namespace quarry
