#pragma once

#include "common/game/round_view.h"
#include "games/eat/view/world/hud.h"
#include "games/eat/view/world/world_scene.h"

namespace petka::eat {

/// The base of the views of a stage, a run and an arena, which differ in their head-up displays.
class WorldView : public ViewOf<Event> {
public:
    Impact show(const Event& event) override { return scene_.show(event); }
    void advance(double seconds, Playfield& playfield) override;
    void paint(Canvas& canvas) const override;
    std::optional<Entrance> entrance() const override { return scene_.entrance(); }
    Qt::Alignment buttonCorner() const override { return Qt::AlignTop | Qt::AlignHCenter; }

protected:
    explicit WorldView(const World& world, bool tinyHunters = false)
        : world_(world), scene_(world, tinyHunters) {}

    /// Whether the world has stopped, so that little of the picture changes.
    virtual bool standsStill() const = 0;
    virtual Panels paintHud(Canvas& canvas) const = 0;

    const WorldScene& scene() const { return scene_; }

private:
    const World& world_;
    WorldScene scene_;
};

} // namespace petka::eat
