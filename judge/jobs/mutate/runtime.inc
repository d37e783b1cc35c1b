// Is appended to an instrumented C or C++ source. That source's macros, such as `#define int long long`, are still in
// force, and its headers are unknown. So this includes nothing, and has names of its own for everything.
#ifdef __cplusplus
extern "C" {
#endif
char* judge_getenv(const char*) __asm__("getenv");
signed judge_atoi(const char*) __asm__("atoi");
signed judge_sprintf(char*, const char*, ...) __asm__("sprintf");
long judge_read(signed, void*, unsigned long) __asm__("read");
long judge_write(signed, const void*, unsigned long) __asm__("write");
long judge_lseek(signed, long, signed) __asm__("lseek");
signed judge_ftruncate(signed, long) __asm__("ftruncate");
signed judge_memfd_create(const char*, unsigned) __asm__("memfd_create");
signed judge_creat(const char*, unsigned) __asm__("creat");
signed judge_dup(signed) __asm__("dup");
signed judge_dup2(signed, signed) __asm__("dup2");
signed judge_fork(void) __asm__("fork");
signed judge_waitpid(signed, signed*, signed) __asm__("waitpid");
void judge_exit(signed) __asm__("_exit");
#ifdef __cplusplus
}
#endif

signed judge_mutant;
static signed judge_errors;
static char judge_is_marked[JUDGE_PROBES + 1];

signed judge_mark(signed judge_probe) {
    if (!judge_is_marked[judge_probe]) {
        char judge_text[16];
        judge_is_marked[judge_probe] = 1;
        judge_write(judge_errors, judge_text, (unsigned)judge_sprintf(judge_text, "\1%d\2", judge_probe));
    }
    return 0;
}

// Returns only in a child, which goes on to be the program. See screening.h for what is read and written.
static void judge_screen(void) {
    // As a global, it would lie where a mutant's overflow would else do harm.
    void* const judge_text = __builtin_malloc(JUDGE_LARGEST_SCREENED);
    const signed judge_input = judge_memfd_create("input", 0);
    const signed judge_ends = judge_creat("judge-ends", 0600);
    long judge_size;
    if (judge_dup2(judge_creat("judge-outputs", 0600), 1) != 1) judge_exit(1);
#ifdef _GLIBCXX_IOSTREAM
    // Setting up std::cin and its kin is much of a short run. They outlive this.
    { std::ios_base::Init judge_streams; }
#endif
    while (judge_read(0, &judge_size, sizeof judge_size) == (long)sizeof judge_size) {
        signed judge_child, judge_status = 1;
        if (judge_read(0, judge_text, judge_size) != judge_size || judge_lseek(judge_input, 0, 0) != 0 ||
            judge_write(judge_input, judge_text, judge_size) != judge_size ||
            judge_ftruncate(judge_input, judge_size) != 0 || judge_lseek(judge_input, 0, 0) != 0)
            break;
        judge_child = judge_fork();
        if (judge_child == 0) {
            judge_dup2(judge_input, 0);
            return;
        }
        if (judge_child < 0 || judge_waitpid(judge_child, &judge_status, 0) != judge_child || judge_status != 0) break;
        judge_size = judge_lseek(1, 0, 1);
        judge_write(judge_ends, &judge_size, sizeof judge_size);
    }
    judge_exit(0);
}

// Runs before the constructors of the program's own globals.
__attribute__((constructor(101))) static void judge_start(void) {
    const char* judge_chosen = judge_getenv("JUDGE_MUTANT");
    if (judge_chosen) judge_mutant = judge_atoi(judge_chosen);
    if (JUDGE_PROBES > 0) judge_errors = judge_dup(2);
    if (judge_getenv("JUDGE_SCREEN")) judge_screen();
}
