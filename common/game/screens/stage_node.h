#pragma once

#include "common/widgets/tile.h"

namespace petka {

/// A stage's button on the map: a disc with its number or a lock. A mark is a stamp beside the number.
class StageNode : public Tile {
    Q_DECLARE_TR_FUNCTIONS(Stages)
public:
    static constexpr double kRadius = 36;

    struct Look {
        int number = 1;
        int mark = 0;
        bool open = false;
        bool endsChapter = false;
        bool aided = false;
    };

    StageNode(const Theme& theme, Text name, const Look& look, QWidget* parent);

protected:
    void paint(QPainter& painter, const QRectF& area) override;

private:
    Look look_;
};

} // namespace petka
