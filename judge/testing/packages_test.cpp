#include "testing/end_to_end.h"
