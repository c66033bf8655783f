#include <solaris/scene.hpp>

#include <algorithm>

namespace solaris {

void Scene::beforeTick(const Camera& camera) {
    focusBefore_ = camera.focus;
    placesBefore_.clear();
    for (const ObjectRef& object : objects_) {
        if (object) placesBefore_.emplace(object.get(), object->position());
    }
}

Vec3 Scene::glide(Vec3 from, Vec3 to) const {
    constexpr float jump = 3;
    return distance(from, to) <= jump ? to + (from - to) * (1 - progress_) : to;
}

Vec3 Scene::placeOf(const GameObject& object) const {
    const auto before = placesBefore_.find(&object);
    return before == placesBefore_.end() ? object.position() : glide(before->second, object.position());
}

const std::vector<Quad>& Scene::compose(World& world, const Camera& camera, Area screen, float progress) {
    progress_ = progress;
    camera_ = {.focus = glide(focusBefore_, camera.focus),
               .scale = std::clamp(camera.scale, Camera::farthest, Camera::nearest)};
    const Sight sight = camera_.sight(screen);
    painter_.begin(camera_, screen, sky_);
    for (const Surface::Block& block : surface_.inSight(world.blocks(), sight, atlas_)) painter_.add(block);
    objects_ = world.objectsInSight(sight.widened(margin));
    for (const ObjectRef& object : objects_) {
        if (!object) continue;
        const Vec3 foot = placeOf(*object) + toFoot;
        painter_.add(world.figureOf(*object), foot);
    }
    return painter_.finish();
}

Camera framing(const World& world) {
    const std::vector<ObjectRef> objects = world.objects();
    if (objects.empty()) return {};
    // The median, so that one that is far off does not pull the view away from all the others.
    const auto middle = [&](float Vec3::* axis) {
        std::vector<float> values(objects.size());
        std::ranges::transform(objects, values.begin(),
                               [&](const ObjectRef& object) { return object->position().*axis; });
        const auto half = values.begin() + std::ssize(values) / 2;
        std::ranges::nth_element(values, half);
        return *half;
    };
    return {.focus = Vec3{middle(&Vec3::x), middle(&Vec3::y), middle(&Vec3::z)} + toFoot};
}

} // namespace solaris
