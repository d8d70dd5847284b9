#pragma once

#include "games/hive/model/bee.h"
#include "games/hive/model/comb.h"

#include <QButtonGroup>
#include <QPushButton>

namespace petka::hive {

class BeePalette : public QWidget {
public:
    explicit BeePalette(const std::function<void(Bee)>& add);

    void press(int index) { buttons_[index]->click(); }

private:
    QList<QPushButton*> buttons_;
};

class BrushBar : public QWidget {
    Q_OBJECT

public:
    BrushBar();

    CellKind brush() const { return static_cast<CellKind>(brushes_.checkedId()); }
    bool mirrors() const { return mirror_->isChecked(); }
    void chooseNextBrush();
    void toggleMirror() { mirror_->toggle(); }

signals:
    void changed();

private:
    QButtonGroup brushes_;
    QPushButton* mirror_;
};

} // namespace petka::hive
