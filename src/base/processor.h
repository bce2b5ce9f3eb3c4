/* Vector code is compiled in on x86-64 and chosen at run time, so one binary fits all. */
#ifndef BUILDLENS_BASE_PROCESSOR_H
#define BUILDLENS_BASE_PROCESSOR_H

#if defined(__x86_64__) && defined(__GNUC__)

#include <immintrin.h>

#define PROCESSOR_AVX2 __attribute__((target("avx2,bmi,bmi2,lzcnt,aes")))
#define PROCESSOR_AVX512                                                                           \
	__attribute__((target("avx2,bmi,bmi2,lzcnt,aes,avx512f,avx512bw,avx512vl,vaes")))

#endif

enum vectors {
	VECTORS_PORTABLE,
	VECTORS_AVX2,
	VECTORS_AVX512
};

/* The best that this processor has. A test may lower it, between analyses. */
extern enum vectors processor_vectors;

#endif
