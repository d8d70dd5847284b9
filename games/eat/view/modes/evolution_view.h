#pragma once

#include "games/eat/model/evolution/evolution.h"
#include "games/eat/view/world/world_view.h"

namespace petka::eat {

class EvolutionView final : public WorldView {
    Q_DECLARE_TR_FUNCTIONS(Eat)

public:
    explicit EvolutionView(const Evolution& run);

    void advance(double seconds, Playfield& playfield) override;
    void paint(Canvas& canvas) const override;
    Tension tension() const override;
    Summary summary(const Result& result) const override;

private:
    /// The last picture of a realm, without the ball, and where the ball was in it.
    struct Farewell {
        QPixmap picture;
        QPointF ball;
    };

    bool standsStill() const override;
    Panels paintHud(Canvas& canvas) const override;
    void paintPassage(Canvas& canvas) const;

    const Evolution& run_;
    std::optional<Farewell> farewell_;
    bool posing_ = false; ///< The next frame is for `farewell_`.
};

} // namespace petka::eat
