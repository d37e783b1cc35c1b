#pragma once

#include "source/language.h"

namespace judge {

Language java_language();
Language kotlin_language();

}  // namespace judge
