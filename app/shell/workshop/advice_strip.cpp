#include "app/shell/workshop/advice_strip.h"

#include "common/paint/drawing.h"
#include "common/text/stage_files.h"

#include <QRegularExpression>

namespace petka::workshop {

namespace {

/// Returns a fault's cause as a sentence, without the map symbols that it quotes, which a maker never sees.
QString sentenceOf(const StageError& fault) {
    static const QRegularExpression symbol(" ['„«][^ ]['“»]");
    const QString cause = causeOf(fault).remove(symbol);
    return cause.left(1).toUpper() + cause.mid(1) + '.';
}

} // namespace

AdviceStrip::AdviceStrip(Workbench& bench)
    : bench_(bench), line_(new Writing([this] { return words(); },
                                       [this](const Ink& ink, QRectF area) { paintWords(ink, area); })) {
    setFixedHeight(44);
    line_->setObjectName("advice");
    mend_->setObjectName("mend");
    nameWidget(mend_, PHRASE("Workshop", "Fix It"));
    auto* row = makeLayout<QHBoxLayout>(this, 0);
    row->addWidget(line_, 1);
    row->addWidget(mend_);
    connect(mend_, &QAbstractButton::clicked, this, &AdviceStrip::mendRequested);
    connect(&bench, &Workbench::checked, this, &AdviceStrip::follow);
    connect(&bench, &Workbench::stepped, this, [this] { remark({}, symbol_); });
    follow();
}

void AdviceStrip::setHint(Text hint) {
    hint_ = std::move(hint);
    remark({}, symbol_);
}

void AdviceStrip::remark(Text words, Symbol symbol) {
    remark_ = std::move(words);
    symbol_ = symbol;
    follow();
}

QString AdviceStrip::words() const {
    if (const std::optional<StageError>& fault = bench_.fault())
        return sentenceOf(*fault);
    return remark_ ? remark_() : hint_();
}

const Brush* AdviceStrip::remedy() const {
    const std::optional<StageError>& fault = bench_.fault();
    return fault ? bench_.kit().brush({fault->position().symbol}) : nullptr;
}

void AdviceStrip::follow() {
    const std::optional<Document::Spot> spot = bench_.faultSpot();
    mend_->setVisible(remedy() != nullptr || (spot && (spot->row >= 0 || spot->layer != bench_.layer())));
    mend_->setPicture(remedy() != nullptr ? bench_.kit().pictureOf(*remedy(), bench_.document())
                                          : iconOf(Symbol::Eye));
    line_->setText(words());
    line_->update();
}

void AdviceStrip::paintWords(const Ink& ink, QRectF area) const {
    const bool faulty = bench_.fault().has_value();
    area.adjust(0, 4, 0, -2);
    fillRounded(ink.painter(), area, 10, faulty ? kRedInk : kWorkshopTheme.panel);
    const QColor colour = faulty ? QColor(Qt::white) : kWorkshopTheme.ink;
    const Symbol usual = remark_ ? symbol_ : Symbol::Bulb;
    drawSymbol(ink.painter(), faulty ? Symbol::Cross : usual, cutLeft(area, 38).center(), 10, colour);
    ink.whole(area.adjusted(0, 0, -8, 0), words(), 14, Qt::AlignLeft, colour);
}

} // namespace petka::workshop
