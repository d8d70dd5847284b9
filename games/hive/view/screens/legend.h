#pragma once

#include "games/hive/model/comb.h"

#include <QWidget>

namespace petka::hive {

class Legend : public QWidget {
public:
    Legend();

    void display(const Comb& comb);

private:
    std::array<QWidget*, kSpecialKinds.size()> rows_{};
};

} // namespace petka::hive
