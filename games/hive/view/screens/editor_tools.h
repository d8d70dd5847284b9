#pragma once

#include "games/hive/model/bee.h"
#include "games/hive/model/comb.h"
#include "games/hive/view/board/icons.h"

#include <QButtonGroup>

namespace petka::hive {

class BeePalette : public QWidget {
public:
    BeePalette(const Theme& theme, const std::function<void(Bee)>& add);

    /// Enables or disables every button, so that each of them fades.
    void setUsable(bool usable);
    void press(int index) { buttons_[index]->click(); }

private:
    QList<QAbstractButton*> buttons_;
};

class BrushBar : public QWidget {
    Q_OBJECT

public:
    explicit BrushBar(const Theme& theme);

    CellKind brush() const { return static_cast<CellKind>(brushes_.checkedId()); }
    bool mirrors() const { return mirror_->isChecked(); }
    void chooseNextBrush();
    void toggleMirror() { mirror_->toggle(); }

signals:
    void changed();

private:
    QButtonGroup brushes_;
    QAbstractButton* mirror_;
};

} // namespace petka::hive
