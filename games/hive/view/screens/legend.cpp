#include "games/hive/view/screens/legend.h"

#include "common/widgets/widgets.h"
#include "games/hive/view/board/art.h"
#include "games/hive/view/screens/advice.h"

#include <QBoxLayout>

namespace petka::hive {

Legend::Legend() {
    constexpr int kPicturePixels = 40;
    auto* column = makeLayout<QVBoxLayout>(this, 2);
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        const CellKind kind = kSpecialKinds[index];
        auto* picture = new PictureView(
            [kind](QPainter& painter) {
                painter.translate(kPictureArea.center());
                drawLoneCell(painter, {kind}, 0.5 * kPictureSize.height());
            },
            kPicturePixels);
        picture->setFixedWidth(kPicturePixels);
        QLabel* rule = makeParagraph([kind] { return ruleOf(kind); }, "small");
        rule->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        rows_[index] = new QWidget;
        auto* row = new QHBoxLayout(rows_[index]);
        row->setContentsMargins({});
        row->addWidget(picture);
        row->addWidget(rule, 1);
        column->addWidget(rows_[index]);
    }
}

void Legend::display(const Comb& comb) {
    for (std::size_t index = 0; index < rows_.size(); ++index)
        rows_[index]->setVisible(!comb.all(kSpecialKinds[index]).empty());
}

} // namespace petka::hive
