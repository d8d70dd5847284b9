#pragma once

#include "games/bubbles/view/balloon_view.h"
#include "games/bubbles/view/court/court_scene.h"

namespace petka::bubbles {

/// The base of the views of the models that are played on a Court.
class CourtView : public BalloonView {
public:
    /// `parts` is null in a demonstration, which has no form.
    CourtView(const Court& court, const QPen& line, const FormParts* parts)
        : court_(court), scene_(court, line), parts_(parts) {}

    const Chain& chain() const final { return scene_.chain(); }
    std::optional<Entrance> entrance() const final { return scene_.entrance(); }
    void advance(double seconds, Playfield& playfield) override { scene_.advance(seconds, playfield); }

    std::size_t artVersion() const final {
        std::size_t version = qHash(static_cast<int>(court_.plan().town));
        for (const auto& [sight, position] : court_.plan().sights)
            version = qHashMulti(version, static_cast<int>(sight), Fixed(position).whole());
        return version;
    }

    std::vector<Fixed> stands() const override {
        std::vector<Fixed> all;
        for (const Seat seat : court_.seats())
            all.push_back(court_.traveller(seat).man.x);
        return all;
    }

    bool brief(Card& ready, const Theme& /*theme*/) const override {
        parts_->seating.brief(ready);
        return false;
    }

    void paint(Canvas& canvas) const final {
        scene_.paintBack(canvas);
        paintBehind(canvas);
        scene_.paintFront(canvas);
        paintFigures(canvas);
        if (parts_ != nullptr)
            parts_->seating.paint(canvas, {kTourAir.centre().x.real(), 318});
    }

protected:
    /// Paints what must not hide a balloon.
    virtual void paintBehind(Canvas& /*canvas*/) const {}
    /// Fills kPlate.
    virtual void paintFigures(Canvas& canvas) const = 0;

    CourtScene& scene() { return scene_; }
    const FormParts* parts() const { return parts_; }

private:
    const Court& court_;
    CourtScene scene_;
    const FormParts* parts_;
};

} // namespace petka::bubbles
