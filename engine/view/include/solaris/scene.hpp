#pragma once

#include <solaris/painter.hpp>
#include <solaris/world.hpp>

#include <unordered_map>
#include <vector>

namespace solaris {

/// The picture of a world, at any moment between two ticks.
class Scene {
public:
    /// How far from the screen an object may be, in blocks, and still be drawn.
    static constexpr float margin = 6;

    explicit Scene(const Presentation& presentation) : sky_(presentation.sky), atlas_(presentation.blocks) {}

    /// Notes where things are, for them to glide from.
    void beforeTick(const Camera& camera);
    /// `progress` is how much of the time from the last tick to the next has passed.
    const std::vector<Quad>& compose(World& world, const Camera& camera, Area screen, float progress);

    /// These three are as they were last composed.
    const Camera& camera() const { return camera_; }
    const std::vector<ObjectRef>& objects() const { return objects_; }
    Vec3 placeOf(const GameObject& object) const;

    const BlockAtlas& atlas() const { return atlas_; }

private:
    Vec3 glide(Vec3 from, Vec3 to) const;

    Colour sky_;
    BlockAtlas atlas_;
    Surface surface_;
    Painter painter_;
    Camera camera_;
    Vec3 focusBefore_;
    float progress_ = 1;
    std::vector<ObjectRef> objects_;
    std::unordered_map<const GameObject*, Vec3> placesBefore_;
};

/// Looks at the middle of the world's objects.
Camera framing(const World& world);

} // namespace solaris
