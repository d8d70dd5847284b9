#include "games/hive/view/screens/legend.h"

#include "common/widgets/widgets.h"
#include "games/hive/view/board/art.h"
#include "games/hive/view/screens/advice.h"

#include <QBoxLayout>

namespace petka::hive {

Legend::Legend() {
    constexpr int kPicturePixels = 40;
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    for (std::size_t place = 0; place < rows_.size(); ++place) {
        const CellKind kind = kSpecialKinds[place];
        auto* picture = new PictureView(
            [kind](QPainter& painter) {
                painter.translate(QRectF({}, kPictureSize).center());
                drawLoneCell(painter, {kind}, 0.5 * kPictureSize.height());
            },
            kPicturePixels);
        picture->setFixedWidth(kPicturePixels);
        QLabel* rule = makeParagraph([kind] { return ruleOf(kind); }, "small");
        rule->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        rows_[place] = new QWidget;
        auto* row = new QHBoxLayout(rows_[place]);
        row->setContentsMargins({});
        row->addWidget(picture);
        row->addWidget(rule, 1);
        column->addWidget(rows_[place]);
    }
}

void Legend::display(const Comb& comb) {
    for (std::size_t place = 0; place < rows_.size(); ++place)
        rows_[place]->setVisible(!comb.all(kSpecialKinds[place]).empty());
}

} // namespace petka::hive
