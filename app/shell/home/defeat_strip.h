#pragma once

#include "common/game/info/rivalry.h"
#include "common/widgets/tile.h"

namespace petka {

/// The home page's notice that a relative has passed one of the player's records.
class DefeatStrip : public QWidget {
public:
    static constexpr int kHeight = 48;

    DefeatStrip(const Theme& theme, const rivalry::Defeat& defeat, const Services& services, QWidget* parent);

    /// Whether the strip already shows this defeat.
    bool shows(const rivalry::Defeat& defeat) const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString headline() const;
    QString detail() const;

    rivalry::Defeat defeat_;
    QWidget* buttons_ = nullptr;
};

} // namespace petka
