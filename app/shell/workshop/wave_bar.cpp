#include "app/shell/workshop/wave_bar.h"

namespace petka::workshop {

WaveBar::WaveBar(Workbench& bench) : bench_(bench) {
    add_->setObjectName("add-wave");
    caption_->setFixedWidth(210);
    auto* row = makeLayout<QHBoxLayout>(this, 0);
    row->addStretch();
    for (QWidget* widget : std::initializer_list<QWidget*>{previous_, caption_, next_, add_, remove_})
        row->addWidget(widget);
    row->addStretch();
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(previous_, &QAbstractButton::clicked, this, [this] { bench_.showLayer(bench_.layer() - 1); });
    connect(next_, &QAbstractButton::clicked, this, [this] { bench_.showLayer(bench_.layer() + 1); });
    connect(add_, &QAbstractButton::clicked, &bench, &Workbench::addWave);
    connect(remove_, &QAbstractButton::clicked, &bench, &Workbench::removeLayer);
    connect(&bench, &Workbench::replaced, this, &WaveBar::follow);
    follow();
}

QString WaveBar::words() const {
    const Document& document = bench_.document();
    if (document.layers.empty())
        return {};
    const std::string& heading = document.layers[bench_.layer()].heading;
    if (heading == "terrain")
        return PHRASE("Workshop", "Terrain of all waves")();
    return (heading == "with" ? PHRASE("Workshop", "Addition to wave %1 of %2")
                              : PHRASE("Workshop", "Wave %1 of %2"))()
        .arg(document.waveOf(bench_.layer()))
        .arg(document.waves());
}

void WaveBar::follow() {
    const Document& document = bench_.document();
    previous_->setEnabled(bench_.layer() > 0);
    next_->setEnabled(bench_.layer() + 1 < std::ssize(document.layers));
    add_->setEnabled(document.waves() < bench_.kit().mostWaves);
    remove_->setEnabled(document.waves() > 1 ||
                        (document.layers.size() > 1 && document.layers[bench_.layer()].heading != "wave"));
    caption_->setText(words());
}

} // namespace petka::workshop
